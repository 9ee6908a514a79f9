import type { Matrix } from '../../core/matrix';
import { type Frame, type Shape, UNASSIGNED } from '../run';
import { MAX_K } from '../settings';

/** Windows whose paths are kept and drawn. */
export const DRAWN_WINDOWS = 48;

export interface Replay {
  matrix: Matrix;
  bandwidth: number;
  /** The drawn windows' centres, at the start and after each shifting step. */
  path: Float64Array[];
  /** The mode at which each drawn window ends. */
  modes: Int32Array;
  centers: Float64Array;
  labels: Int32Array;
}

function ballsAt({ matrix, bandwidth }: Replay, at: Float64Array, clusters: number[]): Shape[] {
  return clusters.map((cluster, i) => ({
    type: 'ball',
    center: at.slice(i * matrix.dims, (i + 1) * matrix.dims),
    radius: bandwidth,
    cluster,
  }));
}

/** Each window already has the colour of the mode that it is heading for. */
export function climbingFrame(replay: Replay, step: number): Frame {
  const { matrix, path, modes } = replay;
  const { rows, dims } = matrix;
  const trails = Array.from(modes, (_, window) => {
    const trail = new Float64Array((step + 1) * dims);
    for (let i = 0; i <= step; i++) {
      trail.set(path[i].subarray(window * dims, (window + 1) * dims), i * dims);
    }
    return trail;
  });
  return {
    labels: new Int32Array(rows).fill(UNASSIGNED),
    centers: path[step].slice(),
    centerClusters: modes.slice(),
    trails,
    cells: false,
    shapes: ballsAt(replay, path[step], [...modes]),
  };
}

/** The merged windows, before or after the rows join them. */
export function modesFrame(replay: Replay, assigned: boolean): Frame {
  const { matrix, labels } = replay;
  const centers = replay.centers.slice(0, MAX_K * matrix.dims);
  const clusters = Array.from({ length: centers.length / matrix.dims }, (_, cluster) => cluster);
  return {
    labels: assigned ? labels.slice() : new Int32Array(matrix.rows).fill(UNASSIGNED),
    centers,
    trails: clusters.map(() => new Float64Array()),
    cells: assigned && centers.length === replay.centers.length,
    shapes: ballsAt(replay, centers, clusters.slice(0, DRAWN_WINDOWS)),
  };
}
