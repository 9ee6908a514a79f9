import type { DistanceTable } from '../../teaching/distance-table';
import { type Findings, findingsOf } from '../../teaching/findings';
import type { Working } from '../../methods/shared/shown-step';
import { type Heat, race } from '../../teaching/race';
import { withReference } from '../../teaching/reference';
import { accountOf } from '../../teaching/step-account';
import type { FitSettings } from '../../methods/settings';
import type { Matrix } from '../../core/matrix';
import type { GeneratorSettings } from '../../datasets/catalog';
import { generate } from '../../datasets/generate';
import { prepare } from '../../prepare/prepare';
import type { FeatureSettings } from '../../prepare/prepared';
import type { Job } from '../job';
import { pool, urgently } from '../pool';
import { rowNamer } from '../row-names';
import { runs } from '../handles';

export interface StepAccount {
  working: Working | null;
  table: DistanceTable | null;
  /** The numbers are not in the data's own units. */
  scaled: boolean;
}

export async function explainStep(
  request: { runId: string; step: number; focus: number | null },
  job: Job,
): Promise<StepAccount> {
  // Scrubbing queues many requests; let their cancellations in before starting.
  await job.pace.rest();
  const { prepared, run, settings, reduction } = runs.get(request.runId);
  const { matrix, features } = prepared;
  const nameOf = rowNamer(prepared);
  // For a moment after a new result, the step and the picked row are still those of the old one.
  const step = Math.min(request.step, run.steps.length - 1);
  const focus = request.focus !== null && request.focus < matrix.rows ? request.focus : null;
  const frame = await run.frameAt(step, job);
  const shown = { matrix, run, settings, step, frame, focus, nameOf, context: job };
  return {
    ...(await accountOf(shown)),
    scaled:
      !!reduction ||
      features.some(
        (each) => each.type !== 'number' || each.log || each.offset !== 0 || each.spread !== 1,
      ),
  };
}

export function findings({ runId }: { runId: string }): Findings {
  const { prepared, run } = runs.get(runId);
  return findingsOf(prepared, run);
}

/** Blobs of a lesson's own, so that its exhibit holds whatever the user does to the screen. */
export interface Experiment {
  blobs: GeneratorSettings;
  features: FeatureSettings;
  fit: FitSettings;
}

async function blobsOf({ blobs, features }: Experiment, n: number, job: Job): Promise<Matrix> {
  return (await prepare(generate('blobs', { ...blobs, n }), features, job.pace)).matrix;
}

export async function reference(
  experiment: Experiment,
  job: Job,
): ReturnType<typeof withReference> {
  const matrix = await blobsOf(experiment, experiment.blobs.n, job);
  return withReference(matrix, experiment.fit, job.pace);
}

export async function raceSizes(
  experiment: Experiment & { sizes: number[] },
  job: Job,
): Promise<Heat[]> {
  await pool.warmUp();
  const heats: Heat[] = [];
  for (const rows of experiment.sizes) {
    const matrix = await blobsOf(experiment, rows, job);
    heats.push(await urgently(() => race(matrix, experiment.fit, job)));
  }
  return heats;
}
