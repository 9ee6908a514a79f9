import type { Algorithm } from '../methods/settings';
import {
  assigning,
  averaging,
  cutting,
  merging,
  placing,
  seeding,
  totalling,
} from './center-workings';
import type { Moment, Working } from './moment';
import { absorbing, counting, covering, shifting, tallying } from './radius-workings';

type Work = (moment: Moment) => Working | Promise<Working>;

const BY_KIND: Record<Algorithm, Partial<Record<string, Work>>> = {
  kmeans: {
    seed: seeding,
    assign: assigning,
    relocate: placing,
    update: averaging,
    converged: totalling,
    split: totalling,
    merge: merging,
    done: totalling,
  },
  bisecting: { start: averaging, candidates: cutting, bisect: totalling, done: totalling },
  canopy: { canopy: covering, done: assigning },
  meanshift: { seed: shifting, shift: shifting, merge: absorbing, done: assigning },
  dbscan: { start: counting, open: counting, expand: counting, noise: counting, done: tallying },
};

export async function workingOf(moment: Moment): Promise<Working | null> {
  const { settings, run, step } = moment;
  return (await BY_KIND[settings.algo][run.steps[step].kind]?.(moment)) ?? null;
}
