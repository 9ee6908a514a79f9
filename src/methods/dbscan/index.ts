import { whole } from '../../core/parameter';
import { defineMethod } from '../define';
import { estimated, length, metric, noise } from '../params';
import { noiseLines } from '../shared/noise-lines';

export const dbscan = defineMethod({
  id: 'dbscan',
  group: 'density',
  params: { metric, eps: length('eps'), minPts: estimated(whole(1, 10_000), 'minPts'), noise },
  traits: {
    k: 'found',
    centers: false,
    marks: [
      ['mark-core', 'dbscan.mark.core'],
      ['mark-border', 'dbscan.mark.border'],
      ['mark-frontier', 'dbscan.mark.frontier'],
    ],
  },
  pseudocode: (settings) => [
    [0, 'dbscan.code.core', 'start'],
    [0, 'dbscan.code.eachCore'],
    [1, 'dbscan.code.open', 'open'],
    [1, 'dbscan.code.whileFrontier'],
    [2, 'dbscan.code.expand', 'expand'],
    [0, 'dbscan.code.noise', 'noise'],
    [0, 'dbscan.code.return', 'done'],
    ...noiseLines(settings),
  ],
  fit: async () => (await import('./dbscan')).dbscan,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
  chart: async () => (await import('./k-distance')).kDistances,
});
