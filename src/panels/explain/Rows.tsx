import type { ReactNode } from 'react';

export function Rows(): ReactNode {
  return null;
}
