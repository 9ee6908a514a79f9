import type { ReactNode } from 'react';

export function KnownLabels(): ReactNode {
  return null;
}
