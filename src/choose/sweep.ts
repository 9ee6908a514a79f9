import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';
import { Random } from '../core/random';
import { meansOf, overlaps, restrict } from '../metrics/partition';
import { affordableRows, drawSample } from '../metrics/sample';
import { scoresOf } from '../metrics/scores';
import { meanSilhouette, silhouettesUnder } from '../metrics/silhouette';
import { inOwnSpace } from './own-space';
import type { Curve, Sweep, SweepSettings } from './sweep-result';
import { reachVerdict } from './verdict';
import { fitAll, fitsByDefault, fitSettings, refitRises } from './curves/fits';
import { gapCurves, gapRows } from './curves/gap';
import { picksOf, type CurveName } from './curves/picks';

const MOST_FITTED_VALUES = 400_000;
const MOST_SCORED_VALUES = 100_000;
const WIDE_FROM_DIMS = 256;

function blankCurves(top: number): Pick<Sweep, 'ks' | CurveName> {
  const ks = Array.from({ length: top }, (_none, i) => i + 1);
  const blank: Curve = ks.map(() => null);
  return {
    ks,
    sse: blank,
    gap: blank,
    gapError: blank,
    silhouette: blank,
    calinskiHarabasz: blank,
    daviesBouldin: blank,
  };
}

/**
 * Fits Euclidean K-means for each k, reaches the verdict, and works out the other curves. `onUpdate`
 * gets them as they fill in. Apart from its timings, the result is the same for a pool of any size.
 */
export async function sweep(
  all: Matrix,
  settings: SweepSettings,
  context: JobContext,
  onUpdate: (partial: Sweep) => void,
): Promise<Sweep> {
  const began = performance.now();
  const random = new Random(settings.seed);
  const leastRows = Math.max(300, 4 * settings.kMax);
  const fittedRows = affordableRows(MOST_FITTED_VALUES / all.dims, leastRows, 20_000);
  const drawn = drawSample(all, fittedRows, random).matrix;
  // Default fits depend only on distances, so a very wide table is fitted in far fewer columns.
  const narrows = drawn.dims > Math.max(2 * drawn.rows, WIDE_FROM_DIMS) && fitsByDefault(settings);
  const matrix = narrows ? await inOwnSpace(drawn, context.pace) : drawn;
  const scoredRows = affordableRows(MOST_SCORED_VALUES / all.dims, leastRows, 2000);
  // A cluster for every row says nothing.
  const blanks = blankCurves(Math.max(1, Math.min(settings.kMax, matrix.rows - 1)));
  let curves: Sweep = {
    ...blanks,
    picks: picksOf(blanks, all.dims),
    verdict: null,
    flows: [],
    sampleSize: matrix.rows,
    gapSampleSize: settings.refs > 0 ? gapRows(matrix, settings.kMax) : 0,
    silhouetteSampleSize: Math.min(matrix.rows, scoredRows),
    progress: 0,
    fitMs: 0,
    verdictMs: 0,
    ms: 0,
  };
  const update = (change: Partial<Sweep>, progress: number): void => {
    const picks = picksOf({ ...curves, ...change }, all.dims);
    curves = { ...curves, ...change, picks, progress, ms: performance.now() - began };
    context.pace.progress(progress);
    onUpdate(curves);
  };
  const [afterFits, afterVerdict, afterScores] =
    settings.refs > 0 ? [0.15, 0.35, 0.4] : [0.4, 0.85, 0.95];

  const asked = blanks.ks.map((k) => fitSettings(settings, k));
  const sse = [...blanks.sse];
  const answers = await fitAll(matrix, asked, context, (batch) => {
    for (const [index, fit] of batch) sse[index] = fit.sse;
    const share = sse.filter((value) => value !== null).length / sse.length;
    if (share < 1) update({ sse: [...sse] }, afterFits * share);
  });
  // A fit has no more clusters than there are distinct rows, and the curves end there.
  const fits = answers.slice(0, answers.at(-1)!.k);
  const jobs = asked.slice(0, fits.length);
  // Without refinement the curve shows plain Lloyd as it is, rises and all.
  if (settings.refine) await refitRises(matrix, fits, jobs, context);
  const fitMs = performance.now() - began;
  update({ ...blankCurves(fits.length), sse: fits.map((fit) => fit.sse), fitMs }, afterFits);

  const known = fitsByDefault(settings) ? fits : [];
  const verdict = await reachVerdict({ matrix, rows: all.rows, known }, settings, context);
  update({ verdict, verdictMs: performance.now() - began }, afterVerdict);

  const sample = drawSample(matrix, scoredRows, random);
  const partitions = fits.map((fit) => restrict(fit, sample.rows));
  const silhouettes = await silhouettesUnder(sample.matrix, partitions, 'euclidean', context);
  const scores = [];
  const flows = [];
  for (const [i, fit] of fits.entries()) {
    scores.push(await scoresOf(matrix, fit, context.pace));
    const links = i === 0 ? [] : overlaps(fits[i - 1], fit);
    const centers = narrows ? meansOf(drawn, fit).means.values : fit.centers;
    flows.push({ k: i + 1, centers, sizes: fit.sizes, links });
    if (context.pace.due()) await context.pace.rest();
  }
  const scoreCurves = {
    silhouette: silhouettes.map(meanSilhouette),
    calinskiHarabasz: scores.map((score) => score.calinskiHarabasz),
    daviesBouldin: scores.map((score) => score.daviesBouldin),
  };
  update({ ...scoreCurves, flows }, afterScores);

  if (settings.refs > 0) {
    await gapCurves({ matrix, jobs, fits }, settings, random, context, (gap, share) =>
      update(gap, afterScores + (0.95 - afterScores) * share),
    );
  }
  return { ...curves, progress: 1, ms: performance.now() - began };
}
