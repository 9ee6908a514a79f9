import type { Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { evenlySpaced, reachShape } from '../shared/drawing';
import { type Frame, UNASSIGNED } from '../run';
import { MAX_K } from '../settings';
import type { Thresholds } from './thresholds';

const SINGLE_STEPS = 30;
const GROUPED_STEPS = 30;
const DRAWN_CANOPIES = 40;

export interface Replay extends Thresholds {
  centers: Matrix;
  metric: Metric;
  /** The canopy that took each row off the list. */
  owners: Int32Array;
}

/** How many canopies exist after each step. The first few get a step each. */
export function stepEnds(k: number): number[] {
  const single = Math.min(k, SINGLE_STEPS);
  const ends = Array.from({ length: single }, (_, i) => i + 1);
  return [...ends, ...evenlySpaced(single, k + 1, GROUPED_STEPS + 1).slice(1)];
}

/** The first `count` canopies. Rows show the one that took them, until they have `final` labels. */
export function frameOf(replay: Replay, count: number, final?: Int32Array): Frame {
  const { centers, metric, owners, t1, t2 } = replay;
  const shown = Math.min(count, MAX_K);
  const shapes = evenlySpaced(0, count, DRAWN_CANOPIES).flatMap((cluster) => {
    const center = rowOf(centers, cluster);
    const tight = reachShape(center, t2, metric, { cluster });
    if (tight.type !== 'ball') return [tight];
    return [reachShape(center, t1, metric, { cluster, dashed: true }), tight];
  });
  return {
    labels: final?.slice() ?? owners.map((owner) => (owner < count ? owner : UNASSIGNED)),
    centers: centers.values.slice(0, shown * centers.dims),
    trails: Array.from({ length: shown }, () => new Float64Array()),
    cells: final !== undefined && shown === count,
    shapes,
  };
}
