import { blockSize, inBlocksOf } from '../../core/blocks';
import type { Pace } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type LinkageKernel, linkageKernel, type MatrixLinkage, TILE } from '../../kernels/linkage';
import type { Space } from '../../spatial/space';
import { type Linker, NONE } from './chain';

const MASKED = -1n;

const inTiles = (count: number): number => Math.ceil(count / TILE) * TILE;

/** Keeps rows of the matrix of distances between clusters. See `kernels/assembly/linkage.ts`. */
export class MatrixLinker implements Linker {
  gap = 0;
  readonly packAt = 0.75;
  private readonly kernel: LinkageKernel;
  private readonly dims: number;
  private width: number;
  /** Per column. */
  private clusters: Int32Array;
  /** Per cluster: its column, its row or `NONE`, and until it has a row, its place in waiting. */
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;
  private readonly places: Int32Array;
  private waitingCount: number;
  private rowCount = 0;
  private freeRows: number[] = [];

  constructor(
    { rows, dims, values, metric }: Space,
    leafSizes: Int32Array,
    linkage: MatrixLinkage,
  ) {
    this.dims = dims;
    this.width = inTiles(rows);
    this.kernel = linkageKernel(this.width, dims, metric, linkage);
    this.clusters = new Int32Array(rows).map((_, leaf) => leaf);
    this.columns = this.clusters.slice();
    this.places = this.clusters.slice();
    this.rows = new Int32Array(rows).fill(NONE);
    this.waitingCount = rows;
    const { sizes, masks, waiting, points } = this.kernel.views;
    sizes.set(leafSizes);
    masks.fill(MASKED, rows);
    waiting.set(this.columns);
    for (let leaf = 0; leaf < rows; leaf++) {
      const at = this.pointAt(leaf);
      for (let j = 0; j < dims; j++) points[at + j * TILE] = values[leaf * dims + j];
    }
  }

  nearest(cluster: number, below: number): number {
    if (this.rows[cluster] === NONE) this.giveRow(cluster);
    const { operations } = this.kernel;
    const column = operations.nearest(this.rows[cluster], below);
    if (column === NONE) return NONE;
    this.gap = operations.distanceAt(this.rows[cluster], column);
    return this.clusters[column];
  }

  heightOf(gap: number): number {
    return gap;
  }

  merge(gone: number, kept: number): void {
    const { rows, columns } = this;
    const { sizes, masks, owners } = this.kernel.views;
    this.kernel.operations.merge(rows[gone], rows[kept], this.rowCount);
    sizes[columns[kept]] += sizes[columns[gone]];
    masks[columns[gone]] = MASKED;
    owners[rows[gone]] = NONE;
    this.freeRows.push(rows[gone]);
  }

  async pack(left: Int32Array, pace: Pace): Promise<void> {
    const { clusters, columns, rows } = this;
    const { operations, views } = this.kernel;
    const { sizes, masks, waiting, owners } = views;
    const width = inTiles(left.length);
    left.forEach((cluster, column) => {
      sizes[column] = sizes[columns[cluster]];
      columns[cluster] = column;
    });
    for (let place = 0; place < this.waitingCount; place++) {
      waiting[place] = columns[clusters[waiting[place]]];
    }
    let count = 0;
    await inBlocksOf(blockSize(this.width), this.rowCount, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        if (owners[row] === NONE) continue;
        const cluster = clusters[owners[row]];
        operations.packRow(row, count, width);
        owners[count] = columns[cluster];
        rows[cluster] = count++;
      }
    });
    masks.fill(0n).fill(MASKED, left.length);
    operations.setWidth(width);
    this.width = width;
    this.clusters = left;
    this.rowCount = count;
    this.freeRows = [];
  }

  private pointAt(place: number): number {
    return (place - (place % TILE)) * this.dims + (place % TILE);
  }

  private giveRow(cluster: number): void {
    const row = this.freeRows.pop() ?? this.rowCount++;
    if (!this.kernel.makeRoom(this.rowCount * this.width))
      throw new Problem('hierarchical.noMemory');
    const { waiting, points, query, owners } = this.kernel.views;
    // The last in waiting takes this cluster's place.
    const place = this.places[cluster];
    const last = --this.waitingCount;
    const [to, from] = [this.pointAt(place), this.pointAt(last)];
    for (let j = 0; j < this.dims; j++) {
      query[j] = points[to + j * TILE];
      points[to + j * TILE] = points[from + j * TILE];
    }
    waiting[place] = waiting[last];
    this.places[this.clusters[waiting[last]]] = place;
    owners[row] = this.columns[cluster];
    this.rows[cluster] = row;
    this.kernel.operations.fillRow(row, this.rowCount, this.waitingCount);
  }
}
