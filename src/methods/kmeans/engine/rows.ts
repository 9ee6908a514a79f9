import type { Metric } from '../../../core/distance';
import { type Matrix, takeRows } from '../../../core/matrix';
import type { Pace } from '../../../core/pace';
import { BLOCK } from '../../../kernels/kmeans';
import type { Part } from './part';
import type { Pass, RowCost } from './shard';
import { floats } from './slab';
import { type Clusters, type Grid, readTally, withdrawRow } from './tally';
import type { Upload } from './upload';

/** An SSE that is less than this share of the rows' spread is lost to rounding when subtracted. */
const LEAST_SHARE = 1e-6;

export interface Assignment extends Clusters {
  changed: number;
  /** The SSE about the means, unless it takes a pass over the rows to tell. */
  within: number | undefined;
  tally: Float64Array;
}

/** A loaded matrix, as one job sees it. No answer depends on how the rows are shared out. */
export class Rows {
  readonly matrix: Matrix;
  readonly metric: Metric;
  readonly pace: Pace;
  /** Row-to-centre distances computed so far. */
  distances = 0;
  private readonly upload: Upload;
  private readonly grid: Grid;
  private labelledBy: Float64Array | undefined;

  constructor(upload: Upload, pace: Pace) {
    this.upload = upload;
    this.matrix = upload.matrix;
    this.metric = upload.metric;
    this.grid = upload.grid;
    this.pace = pace;
  }

  /** Gives every row its nearest centre. */
  async assign(pass: Pass): Promise<Assignment> {
    const { centers, bounds } = pass;
    // Until this pass ends, the shards' labels and slacks may belong to different centres.
    const fresh = pass.fresh || !this.upload.intact;
    this.upload.intact = false;
    const answers = await this.each((part) =>
      part.call('assign', { centers, bounds, fresh, copied: part.remote }, this.pace),
    );
    this.upload.intact = true;
    this.labelledBy = centers;

    const { tally } = answers[0];
    let changed = 0;
    for (const answer of answers) {
      changed += answer.changed;
      this.distances += answer.distances;
      if (answer.tally === tally) continue;
      for (let at = 0; at < tally.length; at++) tally[at] += answer.tally[at];
    }
    const { sizes, means, between } = readTally(tally, this.grid);
    const { squares } = this.upload;
    const spread = this.metric === 'cosine' ? this.matrix.rows : squares;
    const sound = this.metric !== 'manhattan' && squares - between > LEAST_SHARE * spread;
    return { sizes, means, changed, tally, within: sound ? squares - between : undefined };
  }

  async adopt(centers: Float64Array): Promise<void> {
    if (this.labelledBy !== centers) await this.assign({ centers, bounds: true, fresh: false });
  }

  /** The clusters of an assignment, had these rows not been in them. */
  without({ tally }: Assignment, leaving: RowCost[]): Clusters {
    const rest = tally.slice();
    for (const row of leaving) withdrawRow(rest, this.grid, this.matrix, row);
    return readTally(rest, this.grid);
  }

  async labels(): Promise<Int32Array> {
    const answers = await this.each((part) => part.call('labels', undefined, this.pace));
    if (answers.length === 1) return answers[0].labels;
    const labels = new Int32Array(this.matrix.rows);
    for (const [i, answer] of answers.entries()) labels.set(answer.labels, this.upload.starts[i]);
    return labels;
  }

  /** Each cluster's cost against these centres, with the labels as they stand. */
  async costs(centers: Float64Array): Promise<number[]> {
    const count = centers.length / this.matrix.dims;
    const costs: number[] = [];
    for (let c = 0; c < count; c++) costs.push(0);
    for (const { totals } of await this.each((part) => part.call('measure', centers, this.pace))) {
      for (let at = 0; at < totals.length; at++) costs[at % count] += totals[at];
    }
    return costs;
  }

  async furthest(centers: Float64Array, wanted: number): Promise<RowCost[]> {
    const answers = await this.each((part) =>
      part.call('furthest', { centers, wanted }, this.pace),
    );
    return answers
      .flatMap((found, i) => found.map((far) => ({ ...far, row: far.row + this.upload.starts[i] })))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, wanted);
  }

  /**
   * For each candidate seed, the weight that it would leave in each block. Candidate i's weights
   * go to slot `slot + 1 + i`.
   */
  async trySeeds(rows: number[], slot: number): Promise<number[][]> {
    const count = rows.length;
    const candidates = takeRows(this.matrix, rows, floats(count * this.matrix.dims)).values;
    const answers = await this.each((part) =>
      part.call('trySeeds', { candidates, slot }, this.pace),
    );
    this.distances += count * this.matrix.rows;
    const weights: number[][] = [];
    for (let c = 0; c < count; c++) weights.push([]);
    for (const { totals } of answers) {
      for (let at = 0; at < totals.length; at++) weights[at % count].push(totals[at]);
    }
    return weights;
  }

  /** The rows at which the running total of a slot's weights passes each target. */
  rowsAtWeights(
    slot: number,
    blockWeights: number[],
    targets: number[],
  ): number[] | Promise<number[]> {
    const rows = targets.map((target) => this.rowAtWeight(slot, blockWeights, target));
    return rows.every((row) => typeof row === 'number')
      ? rows
      : Promise.all(rows.map(async (row) => row));
  }

  private rowAtWeight(
    slot: number,
    blockWeights: number[],
    target: number,
  ): number | Promise<number> {
    let block = 0;
    while (block < blockWeights.length - 1 && target >= blockWeights[block]) {
      target -= blockWeights[block++];
    }
    const { parts, starts } = this.upload;
    const index = starts.findLastIndex((start) => start <= block * BLOCK);
    const start = starts[index];
    const input = { block: block - start / BLOCK, slot, target };
    const row = parts[index].call('rowAtWeight', input, this.pace);
    return typeof row === 'number' ? start + row : row.then((found) => start + found);
  }

  async heaviestRow(slot: number): Promise<number> {
    const answers = await this.each((part) => part.call('heaviestRow', slot, this.pace));
    const most = Math.max(...answers.map(({ weight }) => weight));
    const index = answers.findIndex(({ weight }) => weight === most);
    return this.upload.starts[index] + answers[index].row;
  }

  private async each<T>(ask: (part: Part) => T | Promise<T>): Promise<T[]> {
    const { parts } = this.upload;
    return parts.length === 1
      ? [await ask(parts[0])]
      : Promise.all(parts.map(async (part) => ask(part)));
  }
}
