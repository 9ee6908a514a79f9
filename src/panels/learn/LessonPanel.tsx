import type { ReactNode } from 'react';

export function LessonPanel(): ReactNode {
  return null;
}
