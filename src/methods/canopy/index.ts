import { defineMethod } from '../define';
import { metric, seed } from '../params';
import { thresholds } from './params';

export const canopy = defineMethod({
  id: 'canopy',
  group: 'centers',
  params: { metric, seed, ...thresholds },
  traits: {
    k: 'found',
    centers: true,
    marks: [
      ['mark-t1', 'canopy.mark.t1'],
      ['mark-t2', 'canopy.mark.t2'],
    ],
  },
  pseudocode: () => [
    [0, 'canopy.code.list'],
    [0, 'canopy.code.whileListed'],
    [1, 'canopy.code.leader', 'canopy'],
    [1, 'canopy.code.loose', 'canopy'],
    [1, 'canopy.code.tight', 'canopy'],
    [0, 'learn.code.assign', 'done'],
  ],
  fit: async () => (await import('./canopy')).canopy,
  teaching: () => import('./teaching'),
});
