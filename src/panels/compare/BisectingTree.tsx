import type { ReactNode } from 'react';

export function BisectingTree(): ReactNode {
  return null;
}
