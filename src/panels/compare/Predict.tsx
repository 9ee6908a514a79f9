import type { ReactNode } from 'react';

export function Predict(): ReactNode {
  return null;
}
