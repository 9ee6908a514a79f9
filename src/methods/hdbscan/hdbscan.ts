import { stage } from '../../core/pace';
import { type Message, message } from '../../messages/message';
import { type Method, NO_CENTERS, type Outcome, plainFrame } from '../run';
import { MAX_K, OWN_K } from '../settings';
import { flawNotices, flawOf } from '../shared/flaws';
import { handlingNoise } from '../shared/noise';
import { summarize } from '../shared/summary';
import { chosenFor } from './choice';
import { hierarchyOf } from './outline';
import { frameOf, isCutting, levelOf, sentenceOf, treeStepsOf } from './replay';
import { membersOf, mostStable } from './select';
import { type DensityTree, treeOf } from './tree';

/** What to say of a result of `k` clusters where `wanted` were asked for, and what to try next. */
function adviceOn(
  tree: DensityTree,
  wanted: number,
  k: number,
  noise: number,
): Pick<Outcome, 'notices' | 'suggestion'> {
  const rows = tree.homes.length;
  if (k < wanted) {
    const minClusterSize = Math.floor(tree.minClusterSize / 2);
    const text = message('hdbscan.trySize', { minClusterSize });
    return {
      notices: [message('hdbscan.tooFew', { count: k, minClusterSize: tree.minClusterSize })],
      suggestion:
        minClusterSize >= 2
          ? {
              text,
              change: { minClusterSize, minSamples: Math.min(tree.minSamples, minClusterSize) },
            }
          : undefined,
    };
  }
  if (k > 1) return { notices: flawNotices(flawOf(k, rows, noise), k) };
  if (wanted === 1) return { notices: [] };
  const clumps = Math.min(MAX_K, mostStable(tree).length);
  return {
    notices: [message('hdbscan.oneGroup')],
    suggestion:
      clumps > 1
        ? { text: message('hdbscan.tryClumps', { k: clumps }), change: { k: clumps } }
        : undefined,
  };
}

function choiceSentence({ candidates }: DensityTree, wanted: number, k: number): Message {
  if (k === 1) return message('hdbscan.selectRoot');
  return message(wanted === OWN_K ? 'hdbscan.select' : 'hdbscan.selectK', {
    k,
    branches: candidates.length - 1,
  });
}

const clusterByStability: Method = async function* (matrix, settings, context) {
  const { metric } = settings;
  const tree = await treeOf(matrix, settings, context);
  const treeSteps = treeStepsOf(tree);
  for (const step of treeSteps)
    yield { kind: step.kind, sentence: sentenceOf(tree, step), centers: NO_CENTERS };

  const chosen = chosenFor(tree, settings.k, matrix.dims, tree.minSamples);
  const k = chosen.length;
  const { labels, strengths } = membersOf(tree, chosen);
  const summary = await summarize(matrix, labels, k, stage(context.pace, 1));
  const noise = summary.sizes.reduce((left, size) => left - size, matrix.rows);
  yield { kind: 'select', sentence: choiceSentence(tree, settings.k, k), centers: NO_CENTERS };
  yield {
    kind: 'done',
    sentence: message('hdbscan.done', { count: k }),
    centers: NO_CENTERS,
  };
  return {
    k,
    labels,
    strengths,
    ...summary,
    resolved: { minClusterSize: tree.minClusterSize, minSamples: tree.minSamples },
    ...adviceOn(tree, settings.k, k, noise),
    rule: { kind: 'neighbors', metric, rows: matrix, labels },
    hierarchy: async () =>
      hierarchyOf(
        tree,
        chosen,
        treeSteps.map((step) => (isCutting(step) ? levelOf(tree, step) : null)),
      ),
    frameAt: async (index) => {
      if (index < treeSteps.length) return frameOf(matrix, tree, chosen, treeSteps[index], metric);
      const frame = plainFrame(labels.slice());
      return index === treeSteps.length ? frame : { ...frame, strengths: strengths.slice() };
    },
  };
};

export const hdbscan = handlingNoise(clusterByStability);
