import { greatest, range } from 'd3-array';
import type { Matrix } from '../../core/matrix';
import type { JobContext } from '../../core/pool';
import { DEFAULT_FIT, MAX_K } from '../../methods/settings';
import { restrict } from '../../metrics/partition';
import { bendAt, isExhausted, slopeOf, STEPS_AFTER } from '../bends';
import { fitAll, type Fit } from '../curves/fits';
import { THRESHOLDS } from '../thresholds';
import { bordersOf } from './borders';
import type { Borders, Level } from './evidence';
import type { Samples } from './samples';

// K-means' evidence: how sharply the SSE curve bends at each k, and whether the borders are valleys.

/** Groups are looked for up to this k even when the curves stop sooner. */
const LEAST_TOP = 20;
const LEAST_ROWS_PER_CLUSTER = 5;
/** Beyond the range, each k that is tried is this many times the one before. */
const GROWTH = 1.15;
/** The curve flattens where SSE falls this many times further in one doubling of k than in the next. */
const FLATTENING = 1.3;
const ROUGH_FIT = { refine: false, maxIter: 15 };
const PROBED_PAIRS = 30;

/** Default fits of one matrix, each made once. Those that are missing leave holes in `sse`. */
class Fits {
  readonly all: Fit[];
  private readonly matrix: Matrix;
  private readonly seed: number;
  private readonly context: JobContext;

  constructor(matrix: Matrix, known: Fit[], seed: number, context: JobContext) {
    this.all = [...known];
    this.matrix = matrix;
    this.seed = seed;
    this.context = context;
  }

  get sse(): number[] {
    return this.all.map(({ sse }) => sse);
  }

  async add(ks: number[]): Promise<void> {
    const wanted = [...new Set(ks)].filter((k) => k <= this.matrix.rows && !this.all[k - 1]);
    const jobs = wanted.map((k) => ({ ...DEFAULT_FIT, seed: this.seed, k }));
    const fits = await fitAll(this.matrix, jobs, this.context);
    wanted.forEach((k, i) => (this.all[k - 1] = fits[i]));
  }
}

/** Fits the values of k around the sharpest bend between `from` and `to`, and lists them. */
async function aroundBend(fits: Fits, from: number, to: number): Promise<number[]> {
  const ladder = [Math.floor(from / GROWTH), from];
  while (ladder.at(-2)! < to) ladder.push(Math.ceil(ladder.at(-1)! * GROWTH));
  await fits.add(ladder);
  const { sse } = fits;
  const slope = (rung: number): number => slopeOf(sse, ladder[rung], ladder[rung + 1]);
  const rung = greatest(range(1, ladder.length - 1), (at) => slope(at - 1) / slope(at)) ?? 1;
  const [low, high] = [Math.max(from, ladder[rung - 1]), Math.min(to, ladder[rung + 1])];
  await fits.add(range(low, high + STEPS_AFTER + 1));
  return range(low + 1, high + 1);
}

/** A rough fit at the top of the range or at a doubling of it. */
interface Probe {
  k: number;
  sse: number;
  medianZ: number;
}

/**
 * How far to look. More groups lie beyond a probe if most of its borders are valleys, and these
 * deepen or the curve flattens. Real tables often have ever finer detail, which does neither.
 */
function reachOf(probes: Probe[]): number {
  const fallTo = (at: number): number => Math.log(probes[at - 1].sse / probes[at].sse);
  const flattens = (at: number): boolean =>
    at + 1 < probes.length ? fallTo(at) >= FLATTENING * fallTo(at + 1) : at === 1;
  const last = probes.findLast(
    ({ medianZ }, at) =>
      at > 0 &&
      medianZ >= THRESHOLDS.significant &&
      (medianZ > probes[at - 1].medianZ || flattens(at)),
  );
  return last ? 2 * last.k : probes[0].k;
}

/** `known` are default fits of `samples.fitted` for k from 1, or none. */
export async function centersEvidence(
  samples: Samples,
  known: Fit[],
  { kMax, seed }: { kMax: number; seed: number },
  context: JobContext,
): Promise<{ levels: Level[]; fits: Fit[] }> {
  const { fitted, examined, compared } = samples;
  const fits = new Fits(fitted, known, seed, context);
  const most = Math.min(MAX_K, Math.ceil(examined.rows.length / LEAST_ROWS_PER_CLUSTER));
  const top = Math.min(Math.max(kMax, LEAST_TOP), most);
  const doublings = [2 * top, 4 * top].filter((k) => k <= most);
  const roughly = doublings.map((k) => ({ ...DEFAULT_FIT, ...ROUGH_FIT, seed, k }));
  const [rough] = await Promise.all([
    fitAll(fitted, roughly, context),
    fits.add(range(1, top + STEPS_AFTER + 1)),
  ]);

  const bordersIn = (fit: Fit, mostPairs?: number): Promise<Borders> => {
    const options = { spread: fit.sse / fitted.rows, mostPairs };
    return bordersOf(examined.narrow, restrict(fit, examined.rows), context.pace, options);
  };
  const probes: Probe[] = [];
  for (const fit of isExhausted(fits.sse, top) ? [] : [fits.all[top - 1], ...rough]) {
    probes.push({ k: fit.k, sse: fit.sse, medianZ: (await bordersIn(fit, PROBED_PAIRS)).medianZ });
  }
  const reach = probes.length > 0 ? Math.min(most, reachOf(probes)) : top;
  const ks = [...range(2, top + 1), ...(reach > top ? await aroundBend(fits, top, reach) : [])];

  const levels: Level[] = [];
  for (const k of ks) {
    const sharpness = bendAt(fits.sse, k, fitted.rows);
    const borders = sharpness > 1 ? await bordersIn(fits.all[k - 1]) : undefined;
    levels.push({
      ...restrict(fits.all[k - 1], compared.rows),
      k,
      method: { algo: 'kmeans' },
      sharpness,
      borders,
    });
  }
  return { levels, fits: fits.all };
}
