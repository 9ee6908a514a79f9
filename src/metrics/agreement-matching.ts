import { munkres } from 'munkres';

/** The rows that a cluster and a level share. Pairs that share none have no cell. */
export interface Cell {
  cluster: number;
  level: number;
  count: number;
}

/** The largest table given to the Hungarian method, whose time is cubic in its side. */
const MAX_TABLE = 3000 * 3000;

/** Clusters that share no level, even through others, can be matched separately. */
function connectedGroups(cells: Cell[], k: number, levels: number): Iterable<Cell[]> {
  const parent = Int32Array.from({ length: k + levels }, (_, node) => node);
  const root = (node: number): number => {
    while (parent[node] !== node) node = parent[node] = parent[parent[node]];
    return node;
  };
  for (const { cluster, level } of cells) parent[root(cluster)] = root(k + level);
  const groups = new Map<number, Cell[]>();
  for (const cell of cells) {
    const group = groups.get(root(cell.cluster));
    if (group) group.push(cell);
    else groups.set(root(cell.cluster), [cell]);
  }
  return groups.values();
}

function sidesOf(cells: Cell[]): { clusters: Set<number>; levels: Set<number> } {
  return {
    clusters: new Set(cells.map((cell) => cell.cluster)),
    levels: new Set(cells.map((cell) => cell.level)),
  };
}

function matchOptimally(cells: Cell[], match: Int32Array): void {
  const sides = sidesOf(cells);
  const clusters = [...sides.clusters];
  const levels = [...sides.levels];
  const lineOf = new Map(clusters.map((cluster, line) => [cluster, line]));
  const columnOf = new Map(levels.map((level, column) => [level, column]));
  const costs = clusters.map(() => new Int32Array(levels.length));
  for (const { cluster, level, count } of cells) {
    costs[lineOf.get(cluster)!][columnOf.get(level)!] = -count;
  }
  for (const [line, column] of munkres(costs)) {
    if (costs[line][column] < 0) match[clusters[line]] = levels[column];
  }
}

/** Matches the largest cells until the rest fit `MAX_TABLE`, and returns that rest. */
function matchLargest(cells: Cell[], match: Int32Array): Cell[] {
  const { clusters, levels } = sidesOf(cells);
  const fits = (): boolean => clusters.size * levels.size <= MAX_TABLE;
  if (fits()) return cells;
  const isFree = (cell: Cell): boolean => clusters.has(cell.cluster) && levels.has(cell.level);
  for (const cell of cells.toSorted((a, b) => b.count - a.count)) {
    if (fits()) break;
    if (!isFree(cell)) continue;
    match[cell.cluster] = cell.level;
    clusters.delete(cell.cluster);
    levels.delete(cell.level);
  }
  return cells.filter(isFree);
}

/** The one-to-one matching that gets the most rows right: a level for each cluster, or -1. */
export function matchClusters(
  cells: Cell[],
  k: number,
  levels: number,
): { match: Int32Array; optimal: boolean } {
  const match = new Int32Array(k).fill(-1);
  let optimal = true;
  for (const group of connectedGroups(cells, k, levels)) {
    const rest = matchLargest(group, match);
    optimal &&= rest.length === group.length;
    if (rest.length > 0) matchOptimally(rest, match);
  }
  return { match, optimal };
}
