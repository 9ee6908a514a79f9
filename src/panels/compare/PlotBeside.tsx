import type { ReactNode } from 'react';

export function PlotBeside(): ReactNode {
  return null;
}
