import type { Algorithm } from '../../methods/settings';
import type { MessageKey } from '../../messages/message';

type Named<Key> = Key extends `learn.code.${infer Name}` ? Name : never;

/** The kinds are those of the steps that light it. */
export type Line = [depth: number, text: Named<MessageKey>, ...kinds: string[]];

const PSEUDOCODE: Record<Algorithm, Line[]> = {
  kmeans: [
    [0, 'place', 'seed'],
    [0, 'repeat'],
    [1, 'assign', 'assign'],
    [1, 'relocate', 'relocate'],
    [1, 'update', 'update'],
    [0, 'settled', 'converged', 'done'],
  ],
  bisecting: [
    [0, 'one', 'start'],
    [0, 'repeat'],
    [1, 'try', 'candidates'],
    [1, 'cut', 'bisect'],
    [0, 'enough', 'done'],
  ],
  canopy: [
    [0, 'list'],
    [0, 'whileListed'],
    [1, 'leader', 'canopy'],
    [1, 'loose', 'canopy'],
    [1, 'tight', 'canopy'],
    [0, 'assign', 'done'],
  ],
  meanshift: [
    [0, 'windows', 'seed'],
    [0, 'repeat'],
    [1, 'shift', 'shift'],
    [0, 'still'],
    [0, 'modes', 'merge'],
    [0, 'assign', 'done'],
  ],
  dbscan: [
    [0, 'core', 'start'],
    [0, 'eachCore'],
    [1, 'open', 'open'],
    [1, 'whileFrontier'],
    [2, 'expand', 'expand'],
    [0, 'noise', 'noise'],
    [0, 'return', 'done'],
  ],
};

const REFINED_KMEANS: Line[] = [
  ...PSEUDOCODE.kmeans.with(-1, [0, 'settled', 'converged']),
  [0, 'repeat'],
  [1, 'split', 'split'],
  [1, 'merge', 'merge'],
  [0, 'refined', 'done'],
];

export function pseudocodeFor({ algo, refine }: { algo: Algorithm; refine: boolean }): Line[] {
  return algo === 'kmeans' && refine ? REFINED_KMEANS : PSEUDOCODE[algo];
}
