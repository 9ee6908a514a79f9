import type { Matrix } from '../../core/matrix';
import type { JobContext } from '../../core/pool';
import type { Fit } from '../curves/fits';
import { centersEvidence } from './centers';
import { densityTask } from './density';
import type { Evidence } from './evidence';
import { gaussiansTask, MOST_DIMS } from './gaussians';
import { drawSamples } from './samples';

/** More neighbours see past thin bridges between groups, and fewer can follow thin groups. */
const MIN_SAMPLES = [10, 5];

export interface FittedSample {
  matrix: Matrix;
  /** The rows of the table that it was drawn from. */
  rows: number;
  /** Its default K-means fits for k from 1, or none. */
  known: Fit[];
}

/** Asks K-means, the mixture and HDBSCAN. The K-means fits come back too, each at its k less 1. */
export async function gatherEvidence(
  { matrix, rows, known }: FittedSample,
  settings: { kMax: number; seed: number },
  context: JobContext,
): Promise<{ evidence: Evidence; fits: Fit[] }> {
  const { pool, pace } = context;
  const { seed } = settings;
  const samples = await drawSamples(matrix, seed, pace);
  const { examined, compared } = samples;
  const wide = matrix.dims > MOST_DIMS;
  // On one line, chance leaves wide gaps, and K-means needs no help to find real ones.
  const scales = matrix.dims === 1 ? [] : wide ? MIN_SAMPLES.slice(-1) : MIN_SAMPLES;
  const shapes = {
    matrix: examined.matrix,
    narrow: examined.narrow,
    compared: compared.inExamined,
    tableRows: rows,
  };
  const [{ levels: centers, fits }, gaussians, ...byScale] = await Promise.all([
    centersEvidence(samples, known, settings, context),
    pool.run(gaussiansTask, { matrix: compared.matrix, seed }, pace),
    ...scales.map((minSamples) => pool.run(densityTask, { ...shapes, minSamples }, pace)),
  ]);
  const density = byScale.flat().sort((a, b) => a.k - b.k);
  return { evidence: { rows, wide, centers, gaussians, density }, fits };
}
