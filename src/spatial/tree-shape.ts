import type { Matrix } from '../core/matrix';
import { type Pace, restAt } from '../core/pace';

/** Rows that decide where a node is cut. */
const PROBES = 12;
const PARTITION_BLOCK = 1 << 16;

export interface TreeShape {
  /** The rows, leaf after leaf. */
  order: Int32Array;
  /** Four numbers per node, as the kernel reads them. Node 0 is unused and node 1 is the root. */
  nodes: number[];
}

interface Cut {
  dim: number;
  value: number;
}

/** The mean of the dimension in which evenly spaced probes vary most. */
function chooseCut({ dims, values }: Matrix, order: Int32Array, start: number, size: number): Cut {
  const gap = Math.floor(size / PROBES);
  const cut = { dim: 0, value: 0 };
  let widest = -1;
  for (let dim = 0; dim < dims; dim++) {
    const origin = values[order[start] * dims + dim];
    let sum = 0;
    let squares = 0;
    for (let probe = 1; probe < PROBES; probe++) {
      const offset = values[order[start + probe * gap] * dims + dim] - origin;
      sum += offset;
      squares += offset * offset;
    }
    const spread = squares - (sum * sum) / PROBES;
    if (spread <= widest) continue;
    widest = spread;
    cut.dim = dim;
    cut.value = origin + sum / PROBES;
  }
  return cut;
}

/** Moves the rows of a range that lie below the cut to `middle` onwards, without a branch. */
function partition(
  { dims, values }: Matrix,
  order: Int32Array,
  { dim, value }: Cut,
  middle: number,
  from: number,
  to: number,
): number {
  for (let i = from; i < to; i++) {
    const row = order[i];
    order[i] = order[middle];
    order[middle] = row;
    middle += Number(values[row * dims + dim] < value);
  }
  return middle;
}

/** Splits the rows until no leaf holds more than `leafSize`. Children follow their parents. */
export async function shapeTree(matrix: Matrix, leafSize: number, pace: Pace): Promise<TreeShape> {
  const order = new Int32Array(matrix.rows);
  for (let row = 0; row < matrix.rows; row++) order[row] = row;
  const nodes = [0, 0, 0, 0, 0, matrix.rows, 0, 0];
  const waiting = [4];
  let work = 0;
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const start = nodes[at];
    const size = nodes[at + 1];
    if (size <= leafSize) continue;
    const end = start + size;
    const cut = chooseCut(matrix, order, start, size);
    let middle = start;
    for (let from = start; from < end; from += PARTITION_BLOCK) {
      const to = Math.min(end, from + PARTITION_BLOCK);
      middle = partition(matrix, order, cut, middle, from, to);
      work += to - from + PROBES * matrix.dims;
      if (work < PARTITION_BLOCK) continue;
      work = 0;
      if (pace.due()) await restAt(pace, start / matrix.rows);
    }
    // The probes were all alike. Boxes are measured afterwards, so any split is a correct one.
    if (middle === start || middle === end) middle = start + (size >> 1);
    nodes[at + 3] = nodes.length / 4;
    waiting.push(nodes.length + 4, nodes.length);
    nodes.push(start, middle - start, 0, 0, middle, end - middle, 0, 0);
  }
  return { order, nodes };
}
