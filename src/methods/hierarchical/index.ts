import { defineMethod } from '../define';
import { choice, metric } from '../params';

export const hierarchical = defineMethod({
  id: 'hierarchical',
  group: 'trees',
  params: { linkage: choice(['ward', 'average', 'complete', 'single']), metric },
  when: { metric: ({ linkage }) => linkage !== 'ward' },
  traits: { k: 'needed', centers: false },
  pseudocode: ({ linkage }) => [
    [0, 'hierarchical.code.start', 'start'],
    [0, 'learn.code.repeat'],
    [1, `hierarchical.code.${linkage}`],
    [1, 'hierarchical.code.merge', 'merge'],
    [0, 'hierarchical.code.until', 'done'],
  ],
  fit: async () => (await import('./hierarchical')).hierarchical,
  teaching: () => import('./teaching'),
  python: () => import('./python'),
});
