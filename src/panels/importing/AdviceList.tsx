import type { ReactNode } from 'react';

export function AdviceList(): ReactNode {
  return null;
}
