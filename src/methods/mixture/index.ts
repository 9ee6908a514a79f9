import { defineMethod } from '../define';
import { choice, maxIter, restarts, seed, tol } from '../params';
import { COVARIANCES } from './forms';

export const mixture = defineMethod({
  id: 'mixture',
  group: 'centers',
  params: {
    covariance: choice(COVARIANCES),
    seed,
    restarts: { ...restarts, default: 20 },
    maxIter: { ...maxIter, default: 100 },
    tol: { ...tol, default: 0.001 },
  },
  traits: { k: 'needed', centers: true, previews: true },
  pseudocode: () => [
    [0, 'mixture.code.start', 'seed'],
    [0, 'learn.code.repeat'],
    [1, 'mixture.code.expect', 'expect'],
    [1, 'mixture.code.maximize', 'maximize'],
    [0, 'mixture.code.settled'],
    [0, 'mixture.code.assign', 'done'],
  ],
  fit: async () => (await import('./mixture')).mixture,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
  chart: async () => (await import('./bic')).bicCurve,
  tasks: async () => (await import('./tasks')).TASKS,
});
