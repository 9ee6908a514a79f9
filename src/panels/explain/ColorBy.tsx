import type { ReactNode } from 'react';

export function ColorBy(): ReactNode {
  return null;
}
