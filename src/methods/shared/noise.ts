import { takeRows, type Matrix } from '../../core/matrix';
import type { Metric } from '../../core/distance';
import type { JobContext } from '../../core/pool';
import { stage } from '../../core/pace';
import { message } from '../../messages/message';
import { applyRule } from '../apply-rule';
import { type Method, NO_CENTERS, NOISE, plainFrame } from '../run';
import { summarize } from './summary';

/** The labels, with each noise row given the cluster of its nearest clustered row, if there is one. */
export async function withoutNoise(
  matrix: Matrix,
  labels: Int32Array,
  metric: Metric,
  context: JobContext,
): Promise<Int32Array> {
  const noise: number[] = [];
  const clustered: number[] = [];
  for (let row = 0; row < labels.length; row++)
    (labels[row] === NOISE ? noise : clustered).push(row);
  if (noise.length === 0 || clustered.length === 0) return labels;
  const anchors = {
    rows: takeRows(matrix, clustered),
    labels: Int32Array.from(clustered, (row) => labels[row]),
  };
  const nearest = await applyRule(
    { kind: 'neighbors', metric, ...anchors },
    takeRows(matrix, noise),
    context,
  );
  const filled = labels.slice();
  noise.forEach((row, i) => (filled[row] = nearest.labels[i]));
  return filled;
}

/** Reports a method's noise or, with `noise=nearest`, gives it to the clusters in one more step. */
export function handlingNoise(method: Method): Method {
  return async function* (matrix, settings, { pace, pool }) {
    const adopts = settings.noise === 'nearest';
    const steps = method(matrix, settings, { pace: stage(pace, 0, adopts ? 0.9 : 1), pool });
    let stepCount = 0;
    let next = await steps.next();
    for (; !next.done; next = await steps.next(), stepCount++) yield next.value;
    const found = next.value;
    const count = found.sizes.reduce((left, size) => left - size, matrix.rows);
    if (found.k === 0 || count === 0) return found;
    const figures = { count, share: count / matrix.rows };
    if (!adopts)
      return { ...found, notices: [...found.notices, message('density.noiseShare', figures)] };

    const { metric } = settings;
    const labels = await withoutNoise(matrix, found.labels, metric, {
      pace: stage(pace, 0.9, 1),
      pool,
    });
    const sentence = message('density.adopted', figures);
    yield { kind: 'adopt', sentence, centers: NO_CENTERS };
    const anchors = Uint8Array.from(found.labels, (label) => Number(label !== NOISE));
    return {
      ...found,
      labels,
      ...(await summarize(matrix, labels, found.k, stage(pace, 1))),
      notices: [...found.notices, sentence],
      rule: { kind: 'neighbors', metric, rows: matrix, labels, anchors },
      frameAt: async (step, context) =>
        step < stepCount
          ? found.frameAt(step, context)
          : { ...plainFrame(labels.slice()), strengths: found.strengths?.slice() },
    };
  };
}
