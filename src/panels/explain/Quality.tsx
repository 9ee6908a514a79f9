import type { ReactNode } from 'react';

export function Quality(): ReactNode {
  return null;
}
