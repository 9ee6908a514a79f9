import type { ReactNode } from 'react';

export function LearnItems(): ReactNode {
  return null;
}
