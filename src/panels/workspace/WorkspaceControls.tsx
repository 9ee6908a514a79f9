import type { ReactNode } from 'react';

export function WorkspaceControls(): ReactNode {
  return null;
}
