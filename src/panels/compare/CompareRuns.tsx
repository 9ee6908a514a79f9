import type { ReactNode } from 'react';

export function CompareRuns(): ReactNode {
  return null;
}
