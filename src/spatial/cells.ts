import { median, range } from 'd3-array';
import { inBlocks } from '../core/blocks';
import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Random } from '../core/random';
import { BLOCK_ROWS, type CellKernel, cellKernel } from '../kernels/cells';

export const ROWS_PER_CELL = 128;
/** Moving each centre to the mean of its rows this often evens out the cells. */
const ROUNDS = 2;
/** Squares of this size can be summed over the widest table in 32 bits. */
const LARGEST = 1e15;
const TYPICAL_ROWS = 31;

/**
 * Approximate nearest rows by Euclidean distance, for tables too wide for a k-d tree to prune. Rows
 * are grouped around centres, and a search reads only the cells whose centres are nearest.
 */
export class CellIndex {
  /** The row at each place in the index, or -1. Searching in this order keeps the cache warm. */
  readonly rowAt: Int32Array;
  private readonly kernel: CellKernel;
  // Values are shifted and scaled, so that 32 bits hold data of any origin and size.
  private readonly origin: number[];
  private readonly unit: number;

  private constructor(
    private readonly matrix: Matrix,
    private readonly cells: number,
  ) {
    const { rows, dims, values } = matrix;
    this.kernel = cellKernel(rows, dims, cells);
    this.rowAt = new Int32Array(this.kernel.blocks.length / dims).fill(-1);
    const typical = [...new Random(0).sample(rows, TYPICAL_ROWS)];
    this.origin = range(dims).map((j) => median(typical, (row) => values[row * dims + j])!);
    const reach = (row: number): number =>
      this.origin.reduce((sum, middle, j) => sum + Math.abs(values[row * dims + j] - middle), 0);
    this.unit = median(typical.map(reach).filter(Boolean)) ?? 1;
  }

  /** The matrix must have a row. */
  static async build(matrix: Matrix, pace: Pace): Promise<CellIndex> {
    const index = new CellIndex(matrix, Math.ceil(matrix.rows / ROWS_PER_CELL));
    await index.fill(await index.group(pace), pace);
    return index;
  }

  /**
   * Finds up to `count` rows near the point that starts at `values[from]`, in the `probes` nearest
   * cells, and says how many. Read them with `row` and `distance`, nearest first.
   */
  search(values: ArrayLike<number>, from: number, count: number, probes: number): number {
    this.aim(values, from);
    this.kernel.search(count, probes);
    let found = count;
    while (found > 0 && this.kernel.places[2 * found - 1] < 0) found--;
    return found;
  }

  row(rank: number): number {
    return this.rowAt[this.kernel.places[2 * rank + 1]];
  }

  distance(rank: number): number {
    return Math.sqrt(this.kernel.squared[2 * rank]) * this.unit;
  }

  private aim(values: ArrayLike<number>, from: number): void {
    const { origin, unit } = this;
    const { query } = this.kernel;
    for (let j = 0; j < query.length; j++) {
      const value = (values[from + j] - origin[j]) / unit;
      query[j] = value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value;
    }
  }

  private store(point: ArrayLike<number>, blocks: Float32Array, place: number): void {
    const lane = place % BLOCK_ROWS;
    const at = (place - lane) * point.length + lane;
    for (let j = 0; j < point.length; j++) blocks[at + j * BLOCK_ROWS] = point[j];
  }

  /** Places the centres, and gives each row's cell. */
  private async group(pace: Pace): Promise<Int32Array> {
    const { kernel, cells } = this;
    const { rows, dims, values } = this.matrix;
    new Random(0).sample(rows, cells).forEach((row, cell) => {
      this.aim(values, row * dims);
      this.store(kernel.query, kernel.centers, cell);
    });
    const cellOf = new Int32Array(rows);
    for (let round = 0; round <= ROUNDS; round++) {
      const sums = range(cells).map(() => new Float64Array(dims));
      const sizes = new Int32Array(cells);
      await inBlocks(rows, (cells * dims) / BLOCK_ROWS + dims, pace, (from, to) => {
        for (let row = from; row < to; row++) {
          this.aim(values, row * dims);
          const cell = (cellOf[row] = kernel.nearestCell());
          const sum = sums[cell];
          for (let j = 0; j < dims; j++) sum[j] += kernel.query[j];
          sizes[cell]++;
        }
      });
      sums.forEach((sum, cell) => {
        // The centre of an empty cell is put out of reach, so that no search spends a probe on it.
        const center = sum.map((total) => total / sizes[cell]);
        if (sizes[cell] === 0) this.store(center.fill(Infinity), kernel.centers, cell);
        else if (round < ROUNDS) this.store(center, kernel.centers, cell);
      });
    }
    return cellOf;
  }

  private async fill(cellOf: Int32Array, pace: Pace): Promise<void> {
    const { starts, blocks, query } = this.kernel;
    const { rows, dims, values } = this.matrix;
    const sizes = new Int32Array(this.cells);
    for (const cell of cellOf) sizes[cell]++;
    sizes.forEach((size, cell) => (starts[cell + 1] = starts[cell] + Math.ceil(size / BLOCK_ROWS)));
    const next = starts.map((block) => block * BLOCK_ROWS);
    await inBlocks(rows, dims, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        const place = next[cellOf[row]]++;
        this.aim(values, row * dims);
        this.store(query, blocks, place);
        this.rowAt[place] = row;
      }
    });
  }
}
