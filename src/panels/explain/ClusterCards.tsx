import type { ReactNode } from 'react';

export function ClusterCards(): ReactNode {
  return null;
}
