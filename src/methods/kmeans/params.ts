import { pointList } from '../../core/parameter';
import { message } from '../../messages/message';
import { thresholds } from '../canopy/params';
import {
  advanced,
  choice,
  flag,
  MAX_K,
  maxIter,
  metric,
  param,
  restarts,
  seed,
  tol,
} from '../params';

export const STARTS = ['greedy', 'random', 'box', 'first', 'farthest', 'canopy', 'manual'] as const;
export type Start = (typeof STARTS)[number];

export const MERGE_RULES = ['sse', 'nearest'] as const;
export type MergeRule = (typeof MERGE_RULES)[number];

export const params = {
  metric,
  init: choice(STARTS),
  /** The centres for `init: 'manual'`. Their number overrides `k`. */
  start: param(pointList(MAX_K, message('accepts.centers', { most: MAX_K })), []),
  ...thresholds,
  refine: flag(true),
  merge: advanced(choice(MERGE_RULES)),
  seed,
  restarts,
  maxIter,
  tol,
  /** Skip distances that cannot change a label. The result is the same either way. */
  bounds: advanced(flag(true)),
};

export const decidesK = (init: Start): boolean => init === 'manual' || init === 'canopy';

export const startForAnyK = ({ init }: { init: Start }): Start =>
  decidesK(init) ? params.init.default : init;
