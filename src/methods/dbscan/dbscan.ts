import type { Matrix } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { message } from '../../messages/message';
import { type Flaw, flawNotices, flawOf, remedy } from '../shared/flaws';
import { type Estimate, requirePositive } from '../shared/lengths';
import { spaceOf } from '../../spatial/space';
import { handlingNoise } from '../shared/noise';
import { summarize } from '../shared/summary';
import { Tree } from '../../spatial/tree';
import { type Method, NO_CENTERS, type Suggestion } from '../run';
import { grow } from './grow';
import { defaultMinPts, estimateEps, requireMinPts } from './k-distance';
import { frameOf, growthStepsOf } from './replay';

/** Keeps the user's minPts if some eps gives it clear clusters; otherwise changes both. */
async function advise(
  matrix: Matrix,
  tree: Tree,
  flaw: Flaw,
  used: { eps: number; minPts: number },
  pace: Pace,
): Promise<Suggestion | undefined> {
  const estimate = (minPts: number): Promise<Estimate> =>
    estimateEps(matrix, minPts, tree.space.metric, pace, tree);
  const minPts = defaultMinPts(matrix.rows);
  const own = await estimate(used.minPts);
  if (minPts === used.minPts || (own.best === own.split && own.best !== used.eps)) {
    const eps = remedy(flaw, own, used.eps);
    return eps ? { text: message('dbscan.tryEps', { eps }), change: { eps } } : undefined;
  }
  const eps = remedy(flaw, await estimate(minPts));
  if (!eps) return undefined;
  return { text: message('dbscan.tryBoth', { eps, minPts }), change: { eps, minPts } };
}

const clusterByDensity: Method = async function* (matrix, settings, { pace }) {
  const { metric } = settings;
  const minPts = settings.minPts ?? defaultMinPts(matrix.rows);
  requireMinPts(minPts);
  requirePositive('eps', settings.eps);

  const space = await spaceOf(matrix, metric, stage(pace, 0));
  const tree = await Tree.build(space, stage(pace, 0, 0.15));
  const eps =
    settings.eps ?? (await estimateEps(matrix, minPts, metric, stage(pace, 0.15, 0.3), tree)).best;
  const growth = await grow(tree, eps, minPts, stage(pace, 0.3, 1));
  const k = growth.starts.length - 1;
  const noise = matrix.rows - growth.starts[k];
  const flaw = flawOf(k, matrix.rows, noise);

  const growthSteps = [...growthStepsOf(growth, eps, minPts)];
  for (const { kind, sentence } of growthSteps) yield { kind, sentence, centers: NO_CENTERS };
  const closing = stage(pace, 1);
  return {
    k,
    labels: growth.labels,
    ...(await summarize(matrix, growth.labels, k, closing)),
    resolved: { eps, minPts },
    notices: flawNotices(flaw, k),
    suggestion: flaw ? await advise(matrix, tree, flaw, { eps, minPts }, closing) : undefined,
    rule: {
      kind: 'neighbors',
      metric,
      rows: matrix,
      labels: growth.labels,
      anchors: growth.core,
      radius: eps,
    },
    frameAt: async (step) => frameOf(matrix, growth, growthSteps[step], eps, metric),
  };
};

export const dbscan = handlingNoise(clusterByDensity);
