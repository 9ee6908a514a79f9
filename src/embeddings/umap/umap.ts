import { type Matrix, rowOf, takeRows } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { Random } from '../../core/random';
import { CellIndex } from '../../spatial/cells';
import { distinctRows } from '../../spatial/distinct';
import { neighborGraph } from '../../spatial/neighbor-graph';
import { principalAxes, scoresOn } from '../pca';
import { descend, type Watch } from './descent';
import { fuzzyEdges } from './edges';
import { Placer } from './placing';

/** UMAP's usual 15 neighbours include the row itself. */
const NEIGHBORS = 14;
const INVERSE_PROBES = 8;
/** A larger table is laid out on a sample of this many rows, and the rest placed by neighbours. */
export const MOST_LAID_OUT = 25_000;

export interface UmapOptions {
  dims: 2 | 3;
  seed: number;
  /** Of a large table it sees only the sample, and NaN for the other rows. */
  watch?: Watch;
}

export interface Umap {
  /** A position for every row. Equal rows share one. */
  picture: Matrix;
  /** For a large table, the size of the sample by which the other rows were placed. */
  laidOut?: number;
  /** Where a new point of the data's space belongs. */
  place: (point: ArrayLike<number>) => Float64Array;
  /** The row that was laid out nearest to a position, as a point of the data's space. */
  invert: (position: ArrayLike<number>) => Float64Array;
}

/** UMAP (McInnes, Healy and Melville), started from PCA. The matrix must have a row. */
export async function umap(matrix: Matrix, options: UmapOptions, pace: Pace): Promise<Umap> {
  const { dims, seed, watch } = options;
  const sampled =
    matrix.rows > MOST_LAID_OUT && new Random(seed).sample(matrix.rows, MOST_LAID_OUT);
  const sample = sampled ? takeRows(matrix, sampled) : matrix;
  const layingShare = Math.sqrt(sample.rows / matrix.rows);
  const laying = stage(pace, 0, layingShare);

  // Copies would fill each other's lists of neighbours, and so be cut off from the other rows.
  const { firsts, groups } = await distinctRows(sample, stage(pace, 0));
  const distinct = takeRows(sample, firsts);
  const index = await CellIndex.build(distinct, pace);
  const graph = await neighborGraph(distinct, index, NEIGHBORS, stage(laying, 0, 0.6));
  const edges = await fuzzyEdges(graph, pace);
  const start = await scoresOn(distinct, await principalAxes(distinct, dims, pace), dims, pace);
  const everyRow = (positions: Matrix): Matrix => {
    const ofSample = takeRows(positions, groups);
    if (!sampled) return ofSample;
    const values = new Float64Array(matrix.rows * dims).fill(NaN);
    sampled.forEach((row, at) => values.set(rowOf(ofSample, at), row * dims));
    return { rows: matrix.rows, dims, values };
  };
  const laidOut = await descend(start, edges, seed, stage(laying, 0.6, 1), (look) =>
    watch?.(() => everyRow(look())),
  );

  const drawn = await CellIndex.build(laidOut, pace);
  const placer = new Placer(index, laidOut);
  return {
    picture: sampled
      ? await placer.placeAll(matrix, stage(pace, layingShare, 1))
      : everyRow(laidOut),
    laidOut: sampled ? sampled.length : undefined,
    place: (point) => placer.place(point),
    invert(position) {
      drawn.search(position, 0, 1, INVERSE_PROBES);
      return rowOf(distinct, drawn.row(0)).slice();
    },
  };
}
