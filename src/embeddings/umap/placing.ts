import { blockSize, inBlocksOf } from '../../core/blocks';
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { type CellIndex, ROWS_PER_CELL } from '../../spatial/cells';

const NEIGHBORS = 5;
const PROBES = 4;

/** Places points in a picture, by the rows nearest to them in the data. */
export class Placer {
  /** `picture` has a row for each row of the index. */
  constructor(
    private readonly index: CellIndex,
    private readonly picture: Matrix,
  ) {}

  place(point: ArrayLike<number>): Float64Array {
    const position = new Float64Array(this.picture.dims);
    this.write(point, 0, position, 0);
    return position;
  }

  async placeAll({ rows, dims, values }: Matrix, pace: Pace): Promise<Matrix> {
    const width = this.picture.dims;
    const placed = new Float64Array(rows * width);
    await inBlocksOf(blockSize(PROBES * ROWS_PER_CELL * dims), rows, pace, (from, to) => {
      for (let row = from; row < to; row++) this.write(values, row * dims, placed, row * width);
    });
    return { rows, dims: width, values: placed };
  }

  /** A weighted mean of the neighbours' positions. A copy of a row lands exactly on it. */
  private write(values: ArrayLike<number>, from: number, placed: Float64Array, at: number): void {
    const { index } = this;
    const { dims, values: positions } = this.picture;
    const found = index.search(values, from, NEIGHBORS, PROBES);
    const nearest = index.row(0) * dims;
    for (let j = 0; j < dims; j++) placed[at + j] = positions[nearest + j];
    if (index.distance(0) === 0) return;

    let total = 1;
    for (let rank = 1; rank < found; rank++) {
      const other = index.row(rank) * dims;
      let apart = 0;
      for (let j = 0; j < dims; j++) apart += (positions[other + j] - positions[nearest + j]) ** 2;
      // A neighbour on another island counts for little, or the point would land in the sea.
      const weight = (index.distance(0) / index.distance(rank) / (1 + apart)) ** 2;
      total += weight;
      for (let j = 0; j < dims; j++) {
        placed[at + j] += (positions[other + j] - placed[at + j]) * (weight / total);
      }
    }
  }
}
