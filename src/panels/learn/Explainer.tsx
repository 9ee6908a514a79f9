import type { ReactNode } from 'react';

export function Explainer(): ReactNode {
  return null;
}
