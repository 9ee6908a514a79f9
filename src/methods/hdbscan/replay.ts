import type { Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { type Message, message } from '../../messages/message';
import { type Frame, NOISE, plainFrame, UNASSIGNED } from '../run';
import {
  evenlySpaced,
  linkShapes,
  MOST_LINKS,
  PASSING_COLORS,
  reachShape,
} from '../shared/drawing';
import { densityOf } from './condense';
import { clustersOf } from './select';
import type { DensityTree } from './tree';

const BALLS = 12;
const SPAN_STEPS = 10;
const SPLIT_STEPS = 16;
/** Besides the splits, the level stops where these shares of the links have been cut. */
const CUT_SHARES = [0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7];

/** A step before the choice of clusters. Of the spanning tree, the `links` shortest are in place. */
export interface TreeStep {
  kind: 'core' | 'span' | 'drop' | 'split';
  links: number;
  /** The candidates that have appeared. */
  born: number;
}

/** The spanning tree grows from its shortest link, and is then cut from its longest. */
export function treeStepsOf({ merges, candidates }: DensityTree): TreeStep[] {
  const total = merges.leaves - 1;
  const splits = candidates.filter((_, index) => index % 2 === 1).map(({ merge }) => merge);
  const levels = new Set([
    ...evenlySpaced(0, splits.length, SPLIT_STEPS).map((split) => splits[split]),
    ...CUT_SHARES.map((share) => Math.floor(total * (1 - share))).filter((links) => links < total),
  ]);
  return [
    { kind: 'core', links: 0, born: 0 },
    ...evenlySpaced(0, total + 1, SPAN_STEPS + 1)
      .slice(1)
      .map((links): TreeStep => ({ kind: 'span', links, born: 1 })),
    ...[...levels]
      .sort((a, b) => b - a)
      .map((links): TreeStep => ({
        kind: splits.includes(links) ? 'split' : 'drop',
        links,
        born: 1 + 2 * splits.filter((merge) => merge >= links).length,
      })),
  ];
}

export const isCutting = ({ kind }: TreeStep): boolean => kind === 'drop' || kind === 'split';

/** The density at which a step's last link is cut. */
export const levelOf = ({ merges }: DensityTree, { links }: TreeStep): number =>
  densityOf(merges, links);

export function sentenceOf(tree: DensityTree, step: TreeStep): Message {
  const { merges, candidates, minSamples, minClusterSize } = tree;
  const { kind, links, born } = step;
  const total = merges.leaves - 1;
  if (kind === 'core') return message('hdbscan.core', { minSamples });
  if (kind === 'span') {
    return message(links < total ? 'hdbscan.span' : 'hdbscan.spanned', {
      links,
      total,
      length: merges.heights[links - 1],
    });
  }
  const figures = { length: merges.heights[links], density: levelOf(tree, step) };
  if (kind === 'drop') return message('hdbscan.drop', { ...figures, minClusterSize });
  return message('hdbscan.split', {
    ...figures,
    first: candidates[born - 2].size,
    second: candidates[born - 1].size,
  });
}

/** The rows whose core distances are drawn. */
export const shownRows = (rows: number): number[] => evenlySpaced(0, rows, BALLS);

/** The two rows of the spanning tree's link of this rank, from the shortest. */
export function linkAt({ span, merges }: DensityTree, rank: number): [number, number] {
  return [span.from[merges.edges[rank]], span.to[merges.edges[rank]]];
}

/** Each candidate's colour. At a split the larger side keeps it, so colours seldom jump. */
function colorsOf(tree: DensityTree, chosen: number[]): Int32Array {
  const { candidates } = tree;
  const colors = clustersOf(tree, chosen);
  const largerOf = ([a, b]: number[]): number => (candidates[a].size < candidates[b].size ? b : a);
  const within = colors.map((color) => Number(color !== NOISE));
  for (let index = candidates.length - 1; index >= 0; index--) {
    if (!within[index]) colors[index] = colors[largerOf(candidates[index].children)];
  }
  let unused = chosen.length;
  candidates.forEach(({ parent }, index) => {
    if (parent === null || !within[parent]) return;
    const fresh =
      largerOf(candidates[parent].children) !== index && unused < chosen.length + PASSING_COLORS;
    colors[index] = fresh ? unused++ : colors[parent];
  });
  return colors;
}

export function frameOf(
  matrix: Matrix,
  tree: DensityTree,
  chosen: number[],
  step: TreeStep,
  metric: Metric,
): Frame {
  const { span, merges, candidates, homes, densities } = tree;
  const { kind, links, born } = step;
  const labels = new Int32Array(matrix.rows).fill(UNASSIGNED);
  if (kind === 'core') {
    const shapes = shownRows(matrix.rows).map((row) =>
      reachShape(rowOf(matrix, row), span.core[row], metric, {}),
    );
    return { ...plainFrame(labels), shapes };
  }
  const colors = colorsOf(tree, chosen);
  for (let index = born; index < colors.length; index++)
    colors[index] = colors[candidates[index].parent!];
  if (kind === 'span') {
    for (let rank = 0; rank < links; rank++) {
      labels[span.from[merges.edges[rank]]] = labels[span.to[merges.edges[rank]]] = colors[0];
    }
  } else {
    // A row that ties with a split stays, so that the two sides have the sizes that the step gives.
    const level = levelOf(tree, step);
    for (let row = 0; row < labels.length; row++) {
      const stays = densities[row] > level || (kind === 'split' && homes[row] >= born - 2);
      labels[row] = stays ? colors[homes[row]] : NOISE;
    }
  }
  const first = Math.max(0, links - MOST_LINKS);
  const pairs = Array.from({ length: links - first }, (_, i) => linkAt(tree, first + i));
  return {
    ...plainFrame(labels),
    clusterCount: 1 + colors.reduce((most, color) => Math.max(most, color)),
    shapes: linkShapes(pairs, labels, kind === 'split' ? linkAt(tree, links) : undefined),
  };
}
