import type { ReactNode } from 'react';

export function ResumeOffer(): ReactNode {
  return null;
}
