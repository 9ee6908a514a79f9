import type { Matrix } from '../../core/matrix';
import { stage } from '../../core/pace';
import { type Message, message } from '../../messages/message';
import { fewDistinct } from '../kmeans/wording';
import type { Method } from '../run';
import type { FitSettings } from '../settings';
import { summarize } from '../shared/summary';
import { search, type Solution } from './search';
import { frameOf, stepsOf } from './steps';

function noticesOf(
  { history, converged, form, possible }: Solution,
  { k, covariance, maxIter }: FitSettings,
  { rows, dims }: Matrix,
): Message[] {
  const { gaussians, widened } = history.at(-1)!;
  const forms = {
    wanted: message(`covariance.${covariance}`),
    used: message(`covariance.${form}`),
  };
  return [
    possible < k && fewDistinct(possible, k, 'euclidean'),
    form !== covariance && message('mixture.notice.form', { ...forms, rows, dims, k: possible }),
    gaussians.length < possible &&
      message('mixture.notice.empty', { count: possible - gaussians.length }),
    widened && message('mixture.notice.widened'),
    !converged && message('mixture.notice.limit', { count: maxIter }),
  ].filter((notice) => notice !== false);
}

export const mixture: Method = async function* (matrix, settings, context) {
  const solution = await search(matrix, settings, context);
  const { history, memberships, form } = solution;
  const { gaussians, logLikelihood } = history.at(-1)!;
  const { labels, strengths } = memberships;
  const steps = stepsOf(solution, settings);
  yield* steps;
  const k = gaussians.length;
  return {
    k,
    labels,
    strengths,
    ...(await summarize(matrix, labels, k, stage(context.pace, 1), steps.at(-1)!.centers)),
    iterations: history.length - 1,
    logLikelihood,
    resolved: { covariance: form },
    notices: noticesOf(solution, settings, matrix),
    rule: { kind: 'gaussians', gaussians },
    frameAt: (step, { pace }) => frameOf(matrix, solution, steps[step], pace),
  };
};
