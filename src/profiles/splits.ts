import { sum } from 'd3-array';
import type { Overlap } from '../metrics/partition';

// Lays out how clusters split as k grows, around the result on screen.

/** As with names in the app, a cluster lives on only in one that is mostly the same rows. */
const SAME_CLUSTER = 0.5;

/** One clustering of the diagram. `links` lead to it from the one before. */
export interface SplitLevel {
  k: number;
  sizes: number[];
  links: Overlap[];
}

export interface SplitNode {
  rows: number;
  /** Its place in the palette. */
  slot: number;
  /** The cluster on screen that it is much the same as, or null. */
  cluster: number | null;
}

export interface SplitColumn extends SplitLevel {
  /** Indexed as `sizes` is. */
  nodes: SplitNode[];
  /** The nodes from top to bottom, so that few links cross. */
  order: number[];
}

/** Passes colours and clusters along the links, the best overlaps first. The rest get free colours. */
function inherit(known: SplitNode[], sizes: number[], links: Overlap[]): SplitNode[] {
  const nodes = sizes.map((rows): SplitNode => ({ rows, slot: -1, cluster: null }));
  const overlapOf = ({ from, to, rows }: Overlap): number =>
    rows / (known[from].rows + sizes[to] - rows);
  const taken = new Set<number>();
  for (const link of links.toSorted((a, b) => overlapOf(b) - overlapOf(a))) {
    const { slot, cluster } = known[link.from];
    if (taken.has(slot) || nodes[link.to].slot >= 0) continue;
    taken.add(slot);
    nodes[link.to].slot = slot;
    if (overlapOf(link) >= SAME_CLUSTER) nodes[link.to].cluster = cluster;
  }
  let free = 0;
  for (const node of nodes.filter(({ slot }) => slot < 0)) {
    while (taken.has(free)) free++;
    node.slot = free++;
  }
  return nodes;
}

function orderAfter(previous: number[], { sizes, links }: SplitLevel): number[] {
  const pulls = sizes.map((_size, node) => {
    const incoming = links.filter(({ to }) => to === node);
    const pull = sum(incoming, ({ from, rows }) => previous.indexOf(from) * rows);
    return pull / (sum(incoming, ({ rows }) => rows) || 1);
  });
  return [...sizes.keys()].sort((a, b) => pulls[a] - pulls[b]);
}

/** `levels[shown]` is the result on screen, and `slots` are its clusters' colours. */
export function layOutSplits(levels: SplitLevel[], shown: number, slots: number[]): SplitColumn[] {
  const nodes: SplitNode[][] = [];
  nodes[shown] = levels[shown].sizes.map((rows, cluster) => ({
    rows,
    slot: slots[cluster],
    cluster,
  }));
  for (let at = shown + 1; at < levels.length; at++) {
    nodes[at] = inherit(nodes[at - 1], levels[at].sizes, levels[at].links);
  }
  for (let at = shown - 1; at >= 0; at--) {
    const back = levels[at + 1].links.map(({ from, to, rows }) => ({ from: to, to: from, rows }));
    nodes[at] = inherit(nodes[at + 1], levels[at].sizes, back);
  }
  let order: number[] = [];
  return levels.map((level, at) => {
    order = orderAfter(order, level);
    return { ...level, nodes: nodes[at], order };
  });
}
