import type { Metric } from '../../../core/distance';
import type { Pace } from '../../../core/pace';
import { Cancelled } from '../../../core/problem';
import { BLOCK, METRIC_CODES, floatsAt, labelsOf, newKmeansKernel } from '../../../kernels/kmeans';
import { type Grid, type Magnitudes, recordLength } from './tally';

/** Multiplications between looks at the clock: about a millisecond. */
const SLICE_WORK = 2 ** 22;
/** Reading the clock costs as much as a pass over a tiny table. */
const VALUES_PER_LOOK = 2 ** 13;
const NO_FLOATS: Float64Array = new Float64Array(0);

export interface ShardShape {
  rows: number;
  dims: number;
  metric: Metric;
  /** The most centres that it will be given. */
  capacity: number;
}

export interface Pass {
  centers: Float64Array;
  bounds: boolean;
  /** Drop the labels held so far, which are of no use to these centres. */
  fresh: boolean;
}

export interface RowCost {
  row: number;
  label: number;
  cost: number;
}

/** Consecutive rows in a kernel's memory. Each public method takes one input, so can be a task. */
export class Shard {
  private readonly kernel = newKmeansKernel();
  private shape: ShardShape = { rows: 0, dims: 0, metric: 'euclidean', capacity: 0 };
  private recordLength = 0;
  private incoming = NO_FLOATS;
  private totals = NO_FLOATS;
  private tally = NO_FLOATS;
  /** Counts the jobs begun, so that a cancelled one that wakes late does no harm. */
  private jobs = 0;
  /** Values visited since the last look at the clock. */
  private unclocked = 0;

  open(shape: ShardShape): void {
    this.jobs++;
    this.shape = shape;
    this.kernel.open(shape.rows, shape.dims, METRIC_CODES[shape.metric], shape.capacity);
  }

  /** Hands `values` back, so that one buffer can carry every piece of a matrix. */
  write(piece: { from: number; to: number; values: Float64Array }): Magnitudes & typeof piece {
    const { kernel } = this;
    const { rows, dims } = this.shape;
    const { from, to, values } = piece;
    floatsAt(kernel, 'values', rows * dims).set(
      values.subarray(0, (to - from) * dims),
      from * dims,
    );
    kernel.noteMagnitudes(from, to);
    return { from, to, values, greatest: kernel.greatest.value, least: kernel.least.value };
  }

  /** Gives each block's summed squared distance from the origin. */
  async prepare(grid: Grid, pace: Pace): Promise<{ squares: Float64Array }> {
    const { kernel } = this;
    const { dims, capacity } = this.shape;
    kernel.prepare(grid.ceiling, grid.limbs, grid.limbBits, capacity);
    kernel.forget();
    floatsAt(kernel, 'origin', dims).set(grid.origin);
    this.recordLength = recordLength(grid);
    this.incoming = floatsAt(kernel, 'incoming', capacity * dims);
    this.totals = floatsAt(kernel, 'totals', capacity);
    this.tally = floatsAt(kernel, 'tally', capacity * this.recordLength);
    const squares = new Float64Array(this.blocks);
    await this.inSlices(BLOCK, pace, (from, to) => {
      squares[from / BLOCK] = kernel.shrink(from, to);
    });
    return { squares };
  }

  /** Unless `copied`, the tally is a view that lasts until the next assignment. */
  async assign(
    { centers, bounds, fresh, copied }: Pass & { copied: boolean },
    pace: Pace,
  ): Promise<{ tally: Float64Array; changed: number; distances: number }> {
    const { kernel } = this;
    if (fresh) kernel.forget();
    const count = this.receive(centers);
    const bounded = kernel.moveCenters(count) & Number(bounds);
    const slice = 64 * Math.ceil(SLICE_WORK / 64 / (centers.length + 64));
    let changed = 0;
    let distances = 0;
    await this.inSlices(slice, pace, (from, to) => {
      changed += kernel.assign(from, to, bounded);
      distances += kernel.computed.value;
    });
    const tally = this.tally.subarray(0, count * this.recordLength);
    return { tally: copied ? tally.slice() : tally, changed, distances };
  }

  labels(): { labels: Int32Array } {
    return { labels: labelsOf(this.kernel, this.shape.rows).slice() };
  }

  /** Gives each cluster's cost against these centres, block after block. */
  async measure(centers: Float64Array, pace: Pace): Promise<{ totals: Float64Array }> {
    const count = this.receive(centers);
    return this.totalsByBlock(count, pace, (from, to) => this.kernel.measure(from, to, count));
  }

  /** The costliest rows, costliest first. A row that lies on its centre is never among them. */
  async furthest(
    { centers, wanted }: { centers: Float64Array; wanted: number },
    pace: Pace,
  ): Promise<RowCost[]> {
    const count = this.receive(centers);
    const costs = floatsAt(this.kernel, 'costs', BLOCK);
    const labels = labelsOf(this.kernel, this.shape.rows);
    const found: RowCost[] = [];
    let least = 0;
    await this.inSlices(BLOCK, pace, (from, to) => {
      this.kernel.measure(from, to, count);
      for (let row = from; row < to; row++) {
        const cost = costs[row - from];
        if (cost <= least) continue;
        const place = found.findLastIndex((other) => other.cost >= cost) + 1;
        found.splice(place, 0, { row, label: labels[row], cost });
        if (found.length > wanted) found.pop();
        if (found.length === wanted) least = found[wanted - 1].cost;
      }
    });
    return found;
  }

  /** Gives the weight that each candidate would leave, block after block. Slot 0 starts afresh. */
  async trySeeds(
    { candidates, slot }: { candidates: Float64Array; slot: number },
    pace: Pace,
  ): Promise<{ totals: Float64Array }> {
    const { kernel } = this;
    const count = this.receive(candidates);
    if (slot === 0) kernel.startSeeding();
    kernel.packCenters(count);
    return this.totalsByBlock(count, pace, (from, to) => kernel.trySeeds(from, to, slot, count));
  }

  rowAtWeight({ block, slot, target }: { block: number; slot: number; target: number }): number {
    const from = block * BLOCK;
    return this.kernel.rowAtWeight(from, Math.min(from + BLOCK, this.shape.rows), slot, target);
  }

  heaviestRow(slot: number): { row: number; weight: number } {
    return { row: this.kernel.heaviestRow(slot), weight: this.totals[0] };
  }

  private get blocks(): number {
    return Math.ceil(this.shape.rows / BLOCK);
  }

  private receive(centers: Float64Array): number {
    this.incoming.set(centers);
    return centers.length / this.shape.dims;
  }

  private async totalsByBlock(
    count: number,
    pace: Pace,
    fillTotals: (from: number, to: number) => void,
  ): Promise<{ totals: Float64Array }> {
    const totals = new Float64Array(this.blocks * count);
    let at = 0;
    await this.inSlices(BLOCK, pace, (from, to) => {
      fillTotals(from, to);
      for (let c = 0; c < count; c++) totals[at++] = this.totals[c];
    });
    return { totals };
  }

  private async inSlices(
    slice: number,
    pace: Pace,
    work: (from: number, to: number) => void,
  ): Promise<void> {
    const job = ++this.jobs;
    const { rows, dims } = this.shape;
    for (let from = 0; from < rows; from += slice) {
      this.unclocked += Math.min(slice, rows) * dims;
      if (this.unclocked >= VALUES_PER_LOOK) {
        this.unclocked = 0;
        if (pace.due()) await pace.rest();
      }
      if (job !== this.jobs) throw new Cancelled();
      work(from, Math.min(from + slice, rows));
    }
  }
}
