import { type Pace, stage } from '../../core/pace';
import { distinctRows } from '../../spatial/distinct';
import { rankedDistances, subtree } from '../../spatial/sample';
import { type Estimate, rounded } from '../shared/lengths';
import type { Tree } from '../../spatial/tree';
import { grow } from './grow';

const RATIO = 1.08;
const MAX_RUNGS = 60;

interface Rung {
  eps: number;
  /** Clusters large enough to matter. */
  major: number;
  minor: number;
  /** The share of rows in major clusters. */
  covered: number;
}

export function quantile(sorted: Float64Array, share: number): number {
  return sorted[Math.round(share * (sorted.length - 1))];
}

async function tryEps(tree: Tree, eps: number, minPts: number, pace: Pace): Promise<Rung> {
  const { rows } = tree.space;
  const { starts } = await grow(tree, eps, minPts, pace);
  const sizes = starts.slice(1).map((end, cluster) => end - starts[cluster]);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  const major = sizes.filter((size) => size >= Math.min(largest / 4, rows / 40));
  const covered = major.reduce((a, b) => a + b, 0) / rows;
  return { eps, major: major.length, minor: sizes.length - major.length, covered };
}

/** Runs of rungs with the same number of major clusters. */
function plateausOf(rungs: Rung[]): Rung[][] {
  const plateaus: Rung[][] = [];
  rungs.forEach((rung, i) => {
    if (rung.major === rungs[i - 1]?.major) plateaus[plateaus.length - 1].push(rung);
    else plateaus.push([rung]);
  });
  return plateaus;
}

/** How long clusters last as eps grows. Small eps counts more, so that near groups stay apart. */
function stability(plateau: Rung[]): number {
  // Any one rung is a plateau, so the first proves little.
  return plateau.reduce(
    (sum, { eps, covered }, i) => sum + ((i === 0 ? 0.2 : 1) * covered ** 3) / eps ** 1.5,
    0,
  );
}

function steadiest(plateaus: Rung[][]): Rung[] {
  return plateaus.reduce((a, b) => (stability(b) > stability(a) ? b : a));
}

function holdsMost({ covered }: Rung): boolean {
  return covered > 0.6;
}

/** Chance alone can hold a count of clusters for two rungs, but not with every row taken in. */
function isConvincing(plateau: Rung[]): boolean {
  const last = plateau[plateau.length - 1];
  return (plateau.length >= 3 && holdsMost(last)) || (plateau.length === 2 && last.covered > 0.99);
}

/** The eps at which the clusters have stopped taking in rows, with the fewest specks. */
function calmest(rungs: Rung[]): number {
  const plateau = rungs.some(holdsMost) ? rungs.filter(holdsMost) : rungs;
  // On the last rung the clusters are about to touch.
  const candidates = plateau.length > 2 ? plateau.slice(0, -1) : plateau;
  const unrest = candidates.map(({ covered, minor }, i) => {
    const gain = (plateau[i + 1]?.covered ?? 1) - covered;
    return gain + 0.01 * minor - 0.05 * covered + 0.0002 * i;
  });
  return candidates[unrest.indexOf(Math.min(...unrest))].eps;
}

/** Repeated rows have a k-distance of 0. If most do, half the gaps between them give the scale. */
async function startingLengths(
  tree: Tree,
  kDistances: Float64Array,
  pace: Pace,
): Promise<Float64Array> {
  const isPositive = (value: number): boolean => value > 0;
  if (quantile(kDistances, 0.7) > 0) return kDistances.filter(isPositive);
  const { firsts } = await distinctRows(tree.space, pace);
  const distinct = await subtree(tree, firsts, pace);
  const gaps = await rankedDistances(distinct, distinct.order, 2, pace);
  return gaps
    .map((gap) => gap / 2)
    .filter(isPositive)
    .sort();
}

/** Runs DBSCAN at ever larger eps, from the sorted k-distances up, to find where it is stable. */
export async function surveyEps(
  tree: Tree,
  minPts: number,
  kDistances: Float64Array,
  pace: Pace,
): Promise<Estimate> {
  const positive = await startingLengths(tree, kDistances, stage(pace, 0));
  if (positive.length === 0) return { best: 1, split: null };
  const ratio = tree.space.metric === 'cosine' ? RATIO ** 2 : RATIO;
  const rungs: Rung[] = [];
  const top = quantile(positive, 0.98);
  let eps = quantile(positive, 0.3);
  while (rungs.length < MAX_RUNGS) {
    const rung = await tryEps(tree, rounded(eps), minPts, stage(pace, rungs.length / MAX_RUNGS));
    rungs.push(rung);
    if (rung.major === 1 && eps > 1.2 * top) break;
    // Nothing later can outlast a long plateau that already holds nearly every row.
    if (rung.covered > 0.99 && plateausOf(rungs).at(-1)!.length >= 12) break;
    eps *= ratio;
  }
  const plateaus = plateausOf(rungs);
  const splits = plateaus.filter(([{ major }]) => major > 1);
  const convincing = splits.filter(isConvincing);
  if (convincing.length > 0) {
    const best = calmest(steadiest(convincing));
    return { best, split: best };
  }
  const split = splits.length > 0 ? calmest(steadiest(splits)) : null;
  return { best: calmest(plateaus[plateaus.length - 1]), split };
}
