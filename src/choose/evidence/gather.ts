import type { Matrix } from '../../core/matrix';
import type { JobContext } from '../../core/pool';
import type { Fit } from '../curves/fits';
import { centersEvidence } from './centers';
import { densityTask } from './density';
import type { Evidence } from './evidence';
import { gaussiansTask } from './gaussians';
import { drawSamples } from './samples';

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
  const [{ evidence: centers, fits }, gaussians, density] = await Promise.all([
    centersEvidence(samples, known, settings, context),
    pool.run(gaussiansTask, { matrix: compared.matrix, tableDims: matrix.dims, seed }, pace),
    pool.run(
      densityTask,
      {
        matrix: examined.matrix,
        narrow: examined.narrow,
        compared: compared.inExamined,
        tableRows: rows,
      },
      pace,
    ),
  ]);
  return { evidence: { rows, centers, gaussians, density }, fits };
}
