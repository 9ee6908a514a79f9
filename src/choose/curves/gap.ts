import { deviation, mean } from 'd3-array';
import type { FitSettings } from '../../methods/settings';
import type { JobContext } from '../../core/pool';
import { boundsOf, type Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import type { Random } from '../../core/random';
import { principalAxes } from '../../embeddings/pca';
import { affordableRows, drawSample } from '../../metrics/sample';
import type { SweepSettings } from '../sweep-result';
import { fitAll, type Fit } from './fits';
import { dispersionOf, referencesTask } from './references';

/** A wider table is replaced by its first few principal components. */
const MOST_DIMS = 64;
const WIDE_COMPONENTS = 12;
const MOST_VALUES = 12_000;
/** The reference sets are handed out in about this many tasks, and the curve redrawn after each. */
const BATCHES = 20;
/** A dispersion of 0 counts as this share of the total, which keeps its logarithm finite. */
const LEAST_SHARE = 1e-12;

export interface GapCurves {
  gap: number[];
  gapError: number[];
}

export function gapRows({ rows, dims }: Matrix, kMax: number): number {
  return Math.min(rows, Math.max(4 * kMax, affordableRows(MOST_VALUES / dims, 300, 1000)));
}

async function alongPrincipalAxes(matrix: Matrix, pace: Pace): Promise<Matrix> {
  const { rows, dims, values } = matrix;
  const axes = await principalAxes(matrix, dims > MOST_DIMS ? WIDE_COMPONENTS : dims, pace);
  const count = axes.components.length;
  const turned = new Float64Array(rows * count);
  for (let i = 0; i < rows; i++) {
    axes.components.forEach((component, c) => {
      let position = 0;
      for (let j = 0; j < dims; j++)
        position += (values[i * dims + j] - axes.mean[j]) * component[j];
      turned[i * count + c] = position;
    });
    if (pace.due()) await pace.rest();
  }
  return { rows, dims: count, values: turned };
}

function logarithms(curve: number[]): number[] {
  const least = Math.max(curve[0] * LEAST_SHARE, Number.MIN_VALUE);
  return curve.map((dispersion) => Math.log(Math.max(least, dispersion)));
}

/** As Tibshirani, Walther and Hastie define them, from logarithms of dispersions. */
function gapFrom(data: number[], references: number[][]): GapCurves {
  const count = references.length;
  const byK = data.map((_log, i) => references.map((reference) => reference[i]));
  return {
    gap: byK.map((logs, i) => mean(logs)! - data[i]),
    gapError: byK.map((logs) => (deviation(logs) ?? 0) * Math.sqrt(1 + 1 / count)),
  };
}

/** `fits` are those of `jobs` on all of `matrix`. The last call of `onCurves` has the final curves. */
export async function gapCurves(
  { matrix, jobs, fits }: { matrix: Matrix; jobs: FitSettings[]; fits: Fit[] },
  { kMax, refs, reference, dispersion }: SweepSettings,
  random: Random,
  context: JobContext,
  onCurves: (curves: GapCurves, share: number) => void,
): Promise<void> {
  const { pool, pace } = context;
  const wide = matrix.dims > MOST_DIMS;
  const sample = drawSample(matrix, gapRows(matrix, kMax), random).matrix;
  const aligned = wide || reference === 'pca' ? await alongPrincipalAxes(sample, pace) : sample;
  // Fewer rows are easier to fit, so the data needs fits of its own at the references' size.
  const data = wide ? aligned : sample;
  const dataFits = data === matrix ? fits : await fitAll(data, jobs, context);
  const dataLogs = logarithms(dataFits.map((fit) => dispersionOf(data, fit, dispersion)));

  const { low, high } = boundsOf(aligned);
  const sides = high.map((top, j) => top - low[j]);
  const allSeeds = Array.from({ length: refs }, () => random.below(2 ** 31));
  const perBatch = Math.ceil(refs / BATCHES);
  const batches = Array.from({ length: Math.ceil(refs / perBatch) }, (): number[][] => []);
  await Promise.all(
    batches.map(async (batch, index) => {
      const seeds = allSeeds.slice(index * perBatch, (index + 1) * perBatch);
      const input = { rows: data.rows, sides, seeds, jobs, dispersion };
      batch.push(...(await pool.run(referencesTask, input, pace)).map(logarithms));
      const arrived = batches.flat();
      onCurves(gapFrom(dataLogs, arrived), arrived.length / refs);
    }),
  );
}
