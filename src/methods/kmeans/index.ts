import { type CodeLine, defineMethod } from '../define';
import { decidesK, params } from './params';

const LLOYD: CodeLine[] = [
  [0, 'kmeans.code.place', 'seed'],
  [0, 'learn.code.repeat'],
  [1, 'learn.code.assign', 'assign'],
  [1, 'kmeans.code.relocate', 'relocate'],
  [1, 'kmeans.code.update', 'update'],
];

const REFINED: CodeLine[] = [
  ...LLOYD,
  [0, 'kmeans.code.settled', 'converged'],
  [0, 'learn.code.repeat'],
  [1, 'kmeans.code.split', 'split'],
  [1, 'kmeans.code.merge', 'merge'],
  [0, 'kmeans.code.refined', 'done'],
];

export const kmeans = defineMethod({
  id: 'kmeans',
  group: 'centers',
  params,
  when: {
    start: ({ init }) => init === 'manual',
    t1: ({ init }) => init === 'canopy',
    t2: ({ init }) => init === 'canopy',
    merge: ({ refine }) => refine,
  },
  traits: {
    k: ({ init }) => (decidesK(init) ? 'found' : 'needed'),
    centers: true,
    movableCenters: true,
    previews: true,
    swept: true,
  },
  pseudocode: ({ refine }) =>
    refine ? REFINED : [...LLOYD, [0, 'kmeans.code.settled', 'converged', 'done']],
  fit: async () => (await import('./kmeans')).kmeansFromAnyStart,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
});
