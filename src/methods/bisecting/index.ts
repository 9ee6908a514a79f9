import { defineMethod } from '../define';
import { maxIter, metric, restarts, seed, tol } from '../params';

export const bisecting = defineMethod({
  id: 'bisecting',
  group: 'trees',
  params: { metric, seed, restarts, maxIter, tol },
  traits: { k: 'needed', centers: true, previews: true },
  pseudocode: () => [
    [0, 'bisecting.code.one', 'start'],
    [0, 'learn.code.repeat'],
    [1, 'bisecting.code.try', 'candidates'],
    [1, 'bisecting.code.cut', 'bisect'],
    [0, 'bisecting.code.enough', 'done'],
  ],
  fit: async () => (await import('./bisecting')).bisecting,
  teaching: () => import('./teaching'),
});
