import type { ReactNode } from 'react';

export function KDistancePanel(): ReactNode {
  return null;
}
