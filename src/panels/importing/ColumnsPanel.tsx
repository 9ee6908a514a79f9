import type { ReactNode } from 'react';

export function ColumnsPanel(): ReactNode {
  return null;
}
