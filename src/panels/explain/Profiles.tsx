import type { ReactNode } from 'react';

export function Profiles(): ReactNode {
  return null;
}
