import { stage } from '../../core/pace';
import { type Message, message } from '../../messages/message';
import { fewDistinct } from '../kmeans/wording';
import { type Method, NO_CENTERS, plainFrame } from '../run';
import { summarize } from '../shared/summary';
import { exactLimit } from './agglomerate';
import { mergeCounts, Replay } from './replay';
import { cutInto, hierarchyOf, labelsOf, type MergeTree, metricOf, treeOf } from './tree';

function startSentence({ merges, order, exact }: MergeTree): Message {
  const count = merges.leaves;
  if (count === order.length) return message('hierarchical.start', { count });
  return message(exact ? 'hierarchical.startDistinct' : 'hierarchical.startSmall', {
    rows: order.length,
    leaves: count,
  });
}

function mergeSentence({ merges }: MergeTree, before: number, made: number): Message {
  const { leaves, left, right, heights, sizes } = merges;
  const figures = { height: heights[made - 1], left: leaves - made };
  if (made - before > 1)
    return message('hierarchical.batch', { ...figures, merges: made - before });
  return message('hierarchical.merge', {
    ...figures,
    first: sizes[left[before]],
    second: sizes[right[before]],
  });
}

function doneSentence({ merges: { leaves, heights } }: MergeTree, k: number): Message {
  if (k === 1) return message('hierarchical.whole');
  return message('hierarchical.done', {
    k,
    last: heights[leaves - k - 1] ?? 0,
    next: heights[leaves - k],
  });
}

/** Builds the whole tree once, and tells of its merges as far as the cut into k clusters. */
export const hierarchical: Method = async function* (matrix, settings, context) {
  const { linkage } = settings;
  const metric = metricOf(settings);
  const tree = await treeOf(matrix, settings, context);
  const { leaves, heights } = tree.merges;
  const k = Math.min(settings.k, tree.mostClusters);
  const counts = mergeCounts(leaves, k);
  yield { kind: 'start', sentence: startSentence(tree), centers: NO_CENTERS };
  for (let i = 1; i < counts.length; i++) {
    yield {
      kind: 'merge',
      sentence: mergeSentence(tree, counts[i - 1], counts[i]),
      centers: NO_CENTERS,
    };
  }
  yield { kind: 'done', sentence: doneSentence(tree, k), centers: NO_CENTERS };

  const notices = k < settings.k ? [fewDistinct(k, settings.k, metric)] : [];
  if (!tree.exact)
    notices.push(
      message('hierarchical.inexact', { limit: exactLimit(linkage, matrix.dims), leaves }),
    );
  const clusters = cutInto(tree, k);
  const labels = labelsOf(tree, clusters);
  const replay = new Replay(matrix, tree, clusters, metric, linkage === 'single' && tree.exact);
  return {
    k,
    labels,
    ...(await summarize(matrix, labels, k, stage(context.pace, 1))),
    resolved: {},
    notices,
    rule: { kind: 'neighbors', metric, rows: matrix, labels },
    hierarchy: async () =>
      hierarchyOf(
        tree,
        clusters,
        counts.map((made) => heights[made - 1] ?? 0),
      ),
    frameAt: async (step, { pace }) =>
      step < counts.length ? replay.frameAfter(counts[step], pace) : plainFrame(labels.slice()),
  };
};
