import type { ReactNode } from 'react';

export function SplitFlow(): ReactNode {
  return null;
}
