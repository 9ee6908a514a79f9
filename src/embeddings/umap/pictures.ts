import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import type { AxisLabel } from '../axis';
import type { Umap, UmapOptions } from './umap';

export interface Picture extends Umap {
  source: Matrix;
  seed: number;
  ms: number;
}

/** Each matrix's latest picture in each number of dimensions. They go when the matrix does. */
const pictures = new WeakMap<Matrix, Picture[]>();

export function knownPicture(matrix: Matrix, { dims, seed }: UmapOptions): Picture | undefined {
  const known = pictures.get(matrix)?.[dims];
  return known?.seed === seed ? known : undefined;
}

/** UMAP, worked out once however often it is clustered or drawn. */
export async function pictureOf(
  matrix: Matrix,
  options: UmapOptions,
  pace: Pace,
): Promise<Picture> {
  const known = knownPicture(matrix, options);
  if (known) return known;
  const startedAt = performance.now();
  const found = await (await import('./umap')).umap(matrix, options, pace);
  const ms = performance.now() - startedAt;
  const byDims = pictures.get(matrix) ?? [];
  byDims[options.dims] = { ...found, source: matrix, seed: options.seed, ms };
  pictures.set(matrix, byDims);
  return byDims[options.dims];
}

export function umapAxes(count: number): AxisLabel[] {
  return Array.from({ length: count }, (_, j) => ({
    name: `UMAP ${j + 1}`,
    log: false,
    variance: null,
    unit: 1,
    bare: true,
  }));
}
