import type { JobContext } from '../../core/pool';
import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import { type Frame, type Shape, type Step, UNASSIGNED } from '../run';
import { centerAt } from './geometry';
import { nearestCenters } from './nearest';

/** A step, with the little that it takes to draw it. */
export interface Scene {
  step: Step;
  /** The centres that the rows were last assigned to. */
  wearing?: Float64Array;
  shapes?: Shape[];
  /** Indexes that a different centre takes over at this step, so that their trails start again. */
  reborn?: number[];
}

function trailOf(scenes: Scene[], index: number, center: number, dims: number): Float64Array {
  const places: Float64Array[] = [];
  for (let at = index; at >= 0; at--) {
    const place = centerAt(scenes[at].step.centers, dims, center);
    if (place.length === 0) break;
    const later = places.at(-1);
    if (!later || place.some((value, j) => value !== later[j])) places.push(place);
    if (scenes[at].reborn?.includes(center)) break;
  }
  const trail = new Float64Array(places.length * dims);
  for (const [i, place] of places.reverse().entries()) trail.set(place, i * dims);
  return trail;
}

export async function frameOf(
  matrix: Matrix,
  metric: Metric,
  scenes: Scene[],
  index: number,
  context: JobContext,
): Promise<Frame> {
  const { step, wearing, shapes = [] } = scenes[index];
  const { rows, dims } = matrix;
  return {
    labels: wearing
      ? await nearestCenters(matrix, wearing, metric, context)
      : new Int32Array(rows).fill(UNASSIGNED),
    centers: step.centers.slice(),
    trails: Array.from({ length: step.centers.length / dims }, (_, center) =>
      trailOf(scenes, index, center, dims),
    ),
    // After an update, the cells show which rows are about to change cluster.
    cells: metric === 'euclidean' && wearing !== undefined,
    shapes: structuredClone(shapes),
  };
}
