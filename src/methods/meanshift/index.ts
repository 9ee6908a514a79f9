import { defineMethod } from '../define';
import { choice, length, maxIter, metric, seed } from '../params';

export const meanshift = defineMethod({
  id: 'meanshift',
  group: 'density',
  params: { metric, bandwidth: length(), seeding: choice(['bins', 'all']), seed, maxIter },
  traits: { k: 'found', centers: true },
  pseudocode: () => [
    [0, 'meanShift.code.windows', 'seed'],
    [0, 'learn.code.repeat'],
    [1, 'meanShift.code.shift', 'shift'],
    [0, 'meanShift.code.still'],
    [0, 'meanShift.code.modes', 'merge'],
    [0, 'learn.code.assign', 'done'],
  ],
  fit: async () => (await import('./meanshift')).meanShift,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
});
