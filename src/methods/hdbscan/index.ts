import { whole } from '../../core/parameter';
import { defineMethod } from '../define';
import { estimated, metric, noise } from '../params';
import { noiseLines } from '../shared/noise-lines';

export const hdbscan = defineMethod({
  id: 'hdbscan',
  group: 'density',
  params: {
    metric,
    minClusterSize: estimated(whole(2, 1_000_000), 'minClusterSize'),
    minSamples: estimated(whole(1, 10_000), 'minSamples'),
    noise,
  },
  traits: { k: 'optional', centers: false },
  pseudocode: (settings) => [
    [0, 'hdbscan.code.core', 'core'],
    [0, 'hdbscan.code.span', 'span'],
    [0, 'hdbscan.code.eachLink'],
    [1, 'hdbscan.code.drop', 'drop'],
    [1, 'hdbscan.code.split', 'split'],
    [0, 'hdbscan.code.select', 'select'],
    [0, 'hdbscan.code.strength', 'done'],
    ...noiseLines(settings),
  ],
  fit: async () => (await import('./hdbscan')).hdbscan,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
});
