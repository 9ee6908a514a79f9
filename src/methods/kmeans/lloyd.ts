import { rowOf } from '../../core/matrix';
import type { FitSettings } from '../settings';
import { toUnitLength } from '../../core/directions';
import type { Assignment, Rows } from './engine/rows';
import type { RowCost } from './engine/shard';
import type { Fit, Stop, Watcher } from './events';
import { centerAt, costBetween, total } from './geometry';
import { mediansOf } from './medians';

export type LloydSettings = Pick<FitSettings, 'maxIter' | 'tol' | 'bounds'>;

interface Options extends Watcher {
  /** The start is close to the centres that the rows last had, so most will keep their label. */
  warm?: boolean;
  /** Ends the run early, given its cost and how much the last iteration gained. */
  enough?: (cost: number, gain: number) => boolean;
}

/** The cost of an assignment against any centres; from its sums where that is accurate. */
function costOf(rows: Rows, assigned: Assignment, centers: Float64Array): number | Promise<number> {
  const { within, sizes, means } = assigned;
  if (within === undefined) return rows.costs(centers).then(total);
  const { dims } = rows.matrix;
  // For cosine, 2 - 2 x·c is summed, which stays right when a row or a centre is zero.
  const cosine = rows.metric === 'cosine';
  let cost = within;
  for (let c = 0; c < sizes.length; c++) {
    if (sizes[c] === 0) continue;
    for (let at = c * dims; at < (c + 1) * dims; at++) {
      const gap = means[at] - centers[at];
      cost += sizes[c] * gap * (cosine ? means[at] : gap);
    }
  }
  return cosine ? 2 * cost : cost;
}

/** Each cluster's mean, median or mean direction. A cluster that has none keeps its centre. */
export async function updatedCenters(
  rows: Rows,
  assigned: Assignment,
  centers: Float64Array,
  leaving: RowCost[] = [],
): Promise<Float64Array> {
  const { matrix, metric } = rows;
  const { dims } = matrix;
  const { sizes, means } = leaving.length > 0 ? rows.without(assigned, leaving) : assigned;
  let next = means;
  if (metric === 'cosine') next = toUnitLength(means.slice(), dims);
  if (metric === 'manhattan') next = await mediansOf(rows, sizes, leaving);
  for (let c = 0; c < sizes.length; c++) {
    const lost = metric === 'cosine' && centerAt(next, dims, c).every((value) => value === 0);
    if (sizes[c] === 0 || lost) next.set(centerAt(centers, dims, c), c * dims);
  }
  return next;
}

/** As in scikit-learn, the furthest rows leave their clusters and become the empty centres. */
async function relocate(
  rows: Rows,
  { sizes }: Assignment,
  centers: Float64Array,
  { tell }: Watcher,
): Promise<{ leaving: RowCost[]; placed: Float64Array }> {
  const empty = [...sizes.keys()].filter((c) => sizes[c] === 0);
  const leaving = await rows.furthest(centers, empty.length);
  const moves = leaving.map(({ row }, i) => ({ cluster: empty[i], row }));
  const placed = centers.slice();
  for (const { cluster, row } of moves)
    placed.set(rowOf(rows.matrix, row), cluster * rows.matrix.dims);
  if (moves.length > 0) tell?.({ type: 'relocate', centers: placed, moves });
  return { leaving, placed };
}

function largestShift({ matrix, metric }: Rows, from: Float64Array, to: Float64Array): number {
  const space = { dims: matrix.dims, metric };
  let largest = 0;
  for (let c = 0; c * matrix.dims < from.length; c++) {
    largest = Math.max(largest, costBetween(from, c, to, c, space));
  }
  return metric === 'manhattan' ? largest : Math.sqrt(largest);
}

/** Assigns and updates in turn. It ends on an assignment, so labels are those of the final centres. */
export async function lloyd(
  rows: Rows,
  start: Float64Array,
  { maxIter, tol, bounds }: LloydSettings,
  options: Options = {},
): Promise<Fit> {
  const { tell, progress, warm, enough } = options;
  let centers = start;
  let stop: Stop | undefined;
  let previous = Infinity;
  for (let done = 0; ; done++) {
    const assigned = await rows.assign({ centers, bounds, fresh: done === 0 && !warm });
    const { sizes, changed } = assigned;
    const cost = await costOf(rows, assigned, centers);
    tell?.({ type: 'assign', centers, changed: done > 0 ? changed : undefined, cost });
    if (stop) return { centers, sizes, cost, iterations: done, stop };

    const anyEmpty = sizes.includes(0);
    if (done > 0 && !anyEmpty) {
      if (changed === 0) return { centers, sizes, cost, iterations: done + 1, stop: 'settled' };
      if (enough?.(cost, previous - cost)) {
        return { centers, sizes, cost, iterations: done, stop: 'enough' };
      }
      // The number of rows that change falls roughly geometrically.
      progress?.(Math.max(done / maxIter, 1 - Math.log(changed) / Math.log(rows.matrix.rows)));
    }
    previous = cost;

    const { leaving, placed } = anyEmpty
      ? await relocate(rows, assigned, centers, options)
      : { leaving: [], placed: centers };
    const next = await updatedCenters(rows, assigned, placed, leaving);
    const shift = largestShift(rows, centers, next);
    tell?.({
      type: 'update',
      centers: next,
      shift: largestShift(rows, placed, next),
      cost: leaving.length > 0 ? undefined : await costOf(rows, assigned, next),
    });
    if (shift <= tol) stop = 'still';
    else if (done + 1 >= maxIter) stop = 'limit';
    centers = next;
  }
}
