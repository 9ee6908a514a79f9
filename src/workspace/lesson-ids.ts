/** In teaching order, named as in links. */
export const LESSON_IDS = [
  'hand',
  'starts',
  'elbow',
  'scaling',
  'labels',
  'shapes',
  'soft',
  'tree',
  'speed',
  'picture',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

export const CHOICES = ['a', 'b', 'c'] as const;
export type Choice = (typeof CHOICES)[number];
