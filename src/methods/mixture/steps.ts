import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import type { Memberships } from '../../kernels/mixture';
import { type Message, message } from '../../messages/message';
import type { Gaussian } from '../rule';
import type { Frame, Step } from '../run';
import type { FitSettings } from '../settings';
import { isDense } from './forms';
import { covarianceOf, pack } from './gaussians';
import { classify } from './passes';
import type { Solution } from './search';
import { kindOf } from './starts';

export interface MixtureStep extends Step {
  kind: 'seed' | 'expect' | 'maximize' | 'done';
  /** The Gaussians that are drawn, and their place in the run's history. */
  gaussians: Gaussian[];
  iteration: number;
}

function opening({ start, winner, history }: Solution, { restarts }: FitSettings): Message {
  const count = history[0].gaussians.length;
  if (typeof start === 'number') return message('mixture.seed.sample', { restarts, sample: start });
  if (winner === 1) return message('mixture.seed', { count });
  const key = kindOf(winner) === 'merged' ? 'mixture.seed.merged' : 'mixture.seed.other';
  return message(key, { restarts, winner });
}

export function stepsOf(solution: Solution, settings: FitSettings): MixtureStep[] {
  const { history, converged } = solution;
  const means = history.map(({ gaussians }) =>
    Float64Array.from(gaussians.flatMap(({ mean }) => mean)),
  );
  const step = (kind: MixtureStep['kind'], iteration: number, sentence: Message): MixtureStep => ({
    kind,
    sentence,
    iteration,
    centers: means[iteration],
    gaussians: history[iteration].gaussians,
  });
  const steps = [step('seed', 0, opening(solution, settings))];
  const last = history.length - 1;
  for (let count = 1; count <= last; count++) {
    const [before, after] = [count - 1, count].map((at) => history[at].logLikelihood);
    const gain = Number((after - before).toFixed(5));
    steps.push(
      step('expect', count - 1, message('mixture.expect', { count, score: before })),
      step(
        'maximize',
        count,
        message(gain > 0 ? 'mixture.maximize' : 'mixture.maximize.still', { count, gain }),
      ),
    );
  }
  const figures = { count: last, score: history[last].logLikelihood };
  return [
    ...steps,
    step('done', last, message(converged ? 'mixture.done' : 'mixture.done.limit', figures)),
  ];
}

async function membershipsAt(
  matrix: Matrix,
  { history, form, start, memberships }: Solution,
  { kind, iteration }: MixtureStep,
  pace: Pace,
): Promise<Partial<Memberships> & Pick<Memberships, 'labels'>> {
  if (kind === 'done') return structuredClone(memberships);
  if (kind === 'seed' && typeof start !== 'number') return { labels: start.slice() };
  // An M step moves the Gaussians and leaves the rows as the E step coloured them.
  const { gaussians } = history[kind === 'maximize' ? iteration - 1 : iteration];
  return classify(matrix, pack(gaussians, isDense(form)), pace);
}

export async function frameOf(
  matrix: Matrix,
  solution: Solution,
  step: MixtureStep,
  pace: Pace,
): Promise<Frame> {
  const past = solution.history.slice(0, step.iteration + 1);
  return {
    ...(await membershipsAt(matrix, solution, step, pace)),
    centers: step.centers.slice(),
    trails: step.gaussians.map((_, c) =>
      Float64Array.from(past.flatMap(({ gaussians }) => gaussians[c].mean)),
    ),
    cells: false,
    shapes: step.gaussians.map((gaussian, cluster) => ({
      type: 'ellipse',
      center: gaussian.mean,
      covariance: covarianceOf(gaussian),
      cluster,
    })),
  };
}
