import { distance, type Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { inBlocks } from '../../core/blocks';
import type { Pace } from '../../core/pace';
import { type Frame, plainFrame, UNASSIGNED } from '../run';
import { evenlySpaced, linkShapes, MOST_LINKS, PASSING_COLORS } from '../shared/drawing';
import { labelsOf, type MergeTree, rowsOf } from './tree';

/** A run with at most this many merges shows each as a step. */
const ALL_SHOWN = 40;
/** A longer run shows its last merges one by one, and those before in this many batches. */
const BATCHES = 16;
/** The rows of each side that are tried as the ends of a merge's link. */
const TRIED = 48;

/** The merges made by each step, from the start with none to the cut into `k` clusters. */
export function mergeCounts(leaves: number, k: number): number[] {
  const total = leaves - k;
  const singly = total <= ALL_SHOWN ? total : PASSING_COLORS;
  // Each batch leaves the same share of the clusters, since late merges change the picture most.
  const shrink = (k + singly) / leaves;
  const batches = Array.from(
    { length: BATCHES },
    (_, i) => leaves - Math.round(leaves * shrink ** (i / BATCHES)),
  );
  const last = Array.from({ length: singly + 1 }, (_, i) => total - singly + i);
  return [...new Set([...batches, ...last])];
}

/** Draws the tree as it stands after some of its merges. */
export class Replay {
  /** Per merge: the rows at the ends of its link, once it has been drawn. */
  private readonly links = new Map<number, [number, number]>();

  constructor(
    private readonly matrix: Matrix,
    private readonly tree: MergeTree,
    private readonly clusters: number[],
    private readonly metric: Metric,
    /** The tree's edges join the closest rows of each merge. */
    private readonly hasClosest: boolean,
  ) {}

  async frameAfter(made: number, pace: Pace): Promise<Frame> {
    const { leaves } = this.tree.merges;
    const groups = this.coloredGroups(made);
    const labels = labelsOf(this.tree, groups, UNASSIGNED);
    const first = Math.max(0, made - MOST_LINKS);
    const pairs: [number, number][] = [];
    await inBlocks(made - first, TRIED * this.matrix.dims, pace, (from, to) => {
      for (let merge = first + from; merge < first + to; merge++) pairs.push(this.linkOf(merge));
    });
    // Late in a run each step is one merge, whose link stands out.
    const newest = leaves - made <= groups.length ? pairs.pop() : undefined;
    return {
      ...plainFrame(labels),
      clusterCount: groups.length,
      shapes: linkShapes(pairs, labels, newest),
    };
  }

  /** Undoes merges from the cut down. The larger side keeps the colour, so colours never jump. */
  private coloredGroups(made: number): number[] {
    const { leaves, left, right, sizes } = this.tree.merges;
    const groups = [...this.clusters];
    const colors = new Map(groups.map((node, color) => [node, color]));
    for (let merge = leaves - this.clusters.length - 1; merge >= made; merge--) {
      const color = colors.get(leaves + merge);
      if (color === undefined) continue;
      const sides = [left[merge], right[merge]];
      const [larger, smaller] = sizes[sides[0]] < sizes[sides[1]] ? sides.reverse() : sides;
      groups[color] = larger;
      colors.set(larger, color);
      if (groups.length < this.clusters.length + PASSING_COLORS)
        colors.set(smaller, groups.push(smaller) - 1);
    }
    return groups;
  }

  private linkOf(merge: number): [number, number] {
    const link = this.links.get(merge) ?? this.findLink(merge);
    this.links.set(merge, link);
    return link;
  }

  /** A close pair of rows, one from each side of a merge. */
  private findLink(merge: number): [number, number] {
    const { tree } = this;
    const { left, right, edges } = tree.merges;
    if (this.hasClosest) {
      const { from, to } = tree.edges;
      return [rowsOf(tree, from[edges[merge]])[0], rowsOf(tree, to[edges[merge]])[0]];
    }
    const [a, b] = [rowsOf(tree, left[merge]), rowsOf(tree, right[merge])];
    const end = this.nearestOf(b, this.nearestOf(a, b[0]));
    return [this.nearestOf(a, end), end];
  }

  private nearestOf(rows: Int32Array, target: number): number {
    const { matrix, metric } = this;
    const tried = evenlySpaced(0, rows.length, TRIED).map((place) => rows[place]);
    const gaps = tried.map((row) => distance(rowOf(matrix, row), rowOf(matrix, target), metric));
    return tried[gaps.indexOf(Math.min(...gaps))];
  }
}
