import { maxIndex } from 'd3-array';
import { distance, type Metric } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { membershipsOf } from '../../methods/apply-rule';
import type { Outcome } from '../../methods/run';
import type { Clustered } from '../groups';

export interface Fitted extends Clustered {
  run: Clustered['run'] & Pick<Outcome, 'centers' | 'strengths'> & Partial<Pick<Outcome, 'rule'>>;
  settings: { metric: Metric };
}

/** How rows stand to the centres, in the scaled space and the run's metric. NaN is undefined. */
export interface Standing {
  /** To its own centre. Noise has none. */
  distanceOf(row: number): number;
  /**
   * The other cluster whose centre is nearest, and how much further off that is than its own. Where
   * the method has them, the next most probable cluster and the row's strength take their places.
   */
  rivalOf(row: number): { next: number | null; margin: number };
}

export function standingIn({ prepared: { matrix }, run, settings: { metric } }: Fitted): Standing {
  const { dims, values } = matrix;
  const centerRows = { rows: run.sizes.length, dims, values: run.centers };
  const centers = run.sizes.map((_size, cluster) => rowOf(centerRows, cluster));
  // Copying a row is quicker than making a view of it.
  const point = new Float64Array(dims);
  const distanceOf = (row: number): number => {
    for (let j = 0; j < dims; j++) point[j] = values[row * dims + j];
    return run.labels[row] < 0 ? NaN : distance(point, centers[run.labels[row]], metric);
  };
  const memberships = run.rule?.kind === 'gaussians' && membershipsOf(run.rule.gaussians);
  return {
    distanceOf,
    rivalOf(row) {
      const own = distanceOf(row);
      let next = -1;
      let least = Infinity;
      for (let cluster = 0; cluster < centers.length; cluster++) {
        if (cluster === run.labels[row]) continue;
        const length = distance(point, centers[cluster], metric);
        if (length >= least) continue;
        least = length;
        next = cluster;
      }
      if (memberships && next >= 0) next = maxIndex(memberships(point).with(run.labels[row], -1));
      const margin = run.strengths?.[row] ?? (next < 0 ? NaN : least - own);
      return { next: next < 0 ? null : next, margin: run.labels[row] < 0 ? NaN : margin };
    },
  };
}
