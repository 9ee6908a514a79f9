import { greatest, range } from 'd3-array';
import { DEFAULT_FIT, MAX_K } from '../methods/settings';
import type { JobContext } from '../core/pool';
import { principalAxes } from '../embeddings/pca';
import { fitAll, fitSettings } from './curves/fits';
import type { Traced } from './curves/trace';
import { scatterOf } from '../metrics/scores';
import type { Sweep, SweepSettings, Verdict } from './sweep-result';
import { gapBeatsOne, looseK } from './verdict-curves';
import { groupsOf, type Grouping } from './verdict-groups';
import { weigh, type Finding } from './verdict-rule';
import { grainOf } from './verdict-separation';
import { denseShapes } from './verdict-shapes';
import { mayBeSkewed } from './verdict-tails';
import { sentencesFor, type Doubt } from './verdict-wording';

/** Groups are looked for up to this k even when the curves stop sooner. */
const LEAST_TOP = 20;
const LEAST_ROWS_PER_PROBED_CLUSTER = 5;
/** Rows lie along a line when one direction has this share of their variance. */
const THIN_SHARE = 0.98;
const FEW_ROWS = 30;
/** A fit is poor when its SSE is this many times that of a fit with default settings. */
const POOR_FIT = 1.15;
/** An arbitrary split may give up this share of the best silhouette for being smaller. */
const SILHOUETTE_SLACK = 0.1;

/** Groups at each k up to the top of the range, and at two larger values that probe past it. */
async function findGroups(
  { matrix, partitions }: Traced['scored'],
  seed: number,
  context: JobContext,
): Promise<{ groupings: Grouping[]; probes: Grouping[] }> {
  const top = Math.max(partitions.length, Math.min(LEAST_TOP, matrix.rows - 1));
  const most = Math.min(MAX_K, Math.floor(matrix.rows / LEAST_ROWS_PER_PROBED_CLUSTER));
  const probed = new Set([2, 4].map((times) => Math.min(most, times * top)).filter((k) => k > top));
  const ks = [...range(partitions.length + 1, top + 1), ...probed];
  const fits = await fitAll(
    matrix,
    ks.map((k) => ({ ...DEFAULT_FIT, seed, k })),
    context,
  );

  const grain = grainOf(matrix);
  const all: Grouping[] = [];
  for (const partition of [...partitions, ...fits]) {
    all.push(await groupsOf(matrix, partition, grain, context.pace));
  }
  return { groupings: all.slice(0, top), probes: all.slice(top) };
}

/** Compares the fits at a few values of k with those that default settings give. */
async function fitsArePoor(
  { fitted, curves }: Traced,
  offered: number,
  settings: SweepSettings,
  context: JobContext,
): Promise<boolean> {
  const { init, refine, maxIter, tol } = fitSettings(settings, 1);
  if (init === DEFAULT_FIT.init && refine && maxIter >= DEFAULT_FIT.maxIter && tol === 0)
    return false;
  const top = curves.ks.length;
  const ks = [...new Set([offered, Math.ceil(top / 4), Math.ceil(top / 2), top])].filter(
    (k) => k <= top,
  );
  const jobs = ks.map((k) => ({ ...DEFAULT_FIT, seed: settings.seed, k }));
  const good = await fitAll(fitted.matrix, jobs, context);
  return ks.some((k, i) => fitted.fits[k - 1].sse > POOR_FIT * good[i].sse);
}

function arbitrarySplit({ silhouette, picks }: Sweep): number {
  if (picks.silhouette === null) return 2;
  const best = silhouette[picks.silhouette - 1]!;
  const enough = best - SILHOUETTE_SLACK * Math.abs(best);
  return silhouette.findIndex((value) => value !== null && value >= enough) + 1;
}

/** A smaller k at which the clusters are apart too, and the silhouette peaks. */
function coarserK(
  { reason, groups }: Finding,
  groupings: Grouping[],
  curves: Sweep,
): number | null {
  if (reason === 'beyond' || reason === 'curved') return null;
  const score = (k: number): number => curves.silhouette[k - 1] ?? -1;
  const peaks = groupings
    .filter(({ k, clean, sizes }) => clean && sizes.length === k && k > 1 && k < groups)
    .map(({ k }) => k)
    .filter((k) => score(k) > score(k + 1));
  return greatest(peaks, score) ?? null;
}

function confidenceIn({ reason, k }: Finding, curves: Sweep): Verdict['confidence'] {
  const { picks } = curves;
  if (reason === 'none') {
    if (picks.elbow !== null) return 'low';
    return picks.gap === 1 && !gapBeatsOne(curves, picks.gapMaximum!) ? 'high' : 'medium';
  }
  if (reason === 'apart') {
    return [picks.elbow, picks.gap, picks.gapMaximum, picks.silhouette].includes(k)
      ? 'high'
      : 'medium';
  }
  return reason === 'overlapping' || reason === 'repeats' ? 'medium' : 'low';
}

/** Weighs the curves of a table of `rows` rows. docs/choosing-k.md states the rule. */
export async function reachVerdict(
  traced: Traced,
  rows: number,
  settings: SweepSettings,
  context: JobContext,
): Promise<Verdict> {
  const { curves, scored } = traced;
  const top = curves.ks.length;
  const { groupings, probes } = await findGroups(scored, settings.seed, context);
  const axes = await principalAxes(scored.matrix, 1, context.pace);
  const thin = axes.variances[0] >= THIN_SHARE * axes.totalVariance;
  let finding = weigh(traced, groupings, probes, thin);
  const unexplained = ['none', 'joined', 'cut'].includes(finding.reason) && !thin;
  const shapes = unexplained ? await denseShapes(scored.matrix, rows, context.pace) : null;
  // Where K-means' clusters fit the groups badly, DBSCAN counts them better.
  if (shapes && (shapes.dbscan || finding.reason === 'cut')) {
    finding = { reason: shapes.dbscan ? 'curved' : 'cut', k: shapes.count, groups: shapes.count };
  } else if (finding.reason === 'cut') {
    // With no dense shapes behind them, these groups are one clump beside several that touch.
    const k = looseK(traced, finding.groups);
    if (k) finding = { reason: 'loose', k, groups: k };
  }

  const offered = finding.k > 1 ? finding.k : arbitrarySplit(curves);
  const doubts: Doubt[] = [];
  if (
    finding.reason === 'apart' &&
    mayBeSkewed(scatterOf(scored.matrix, scored.partitions[offered - 1]))
  )
    doubts.push('skewed');
  if (rows < FEW_ROWS && top > 1) doubts.push('fewRows');
  if (await fitsArePoor(traced, offered, settings, context)) doubts.push('unreliable');
  const extendable = finding.reason !== 'curved' && finding.k === settings.kMax && top < MAX_K;
  const verdict = {
    recommended: finding.k,
    offered,
    confidence: doubts.length > 0 ? 'low' : confidenceIn(finding, curves),
    runnerUp: coarserK(finding, groupings, curves),
    extendTo: extendable
      ? Math.min(MAX_K, Math.max(2 * top, 10 * Math.ceil(finding.groups / 8)))
      : null,
    dbscan: shapes?.dbscan ?? null,
  } as const;
  return { ...verdict, sentences: sentencesFor(finding, verdict, curves, doubts) };
}
