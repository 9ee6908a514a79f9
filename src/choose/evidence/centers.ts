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
const FLATTENING = 1.3;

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

/**
 * How far to look, given the top of the range and its doublings. More groups lie beyond if most
 * borders there are valleys, and these deepen or the curve flattens. Real tables often have ever
 * finer detail, which does neither.
 */
async function reachOf(
  sse: number[],
  ks: number[],
  bordersAt: (k: number) => Promise<Borders>,
): Promise<number> {
  let reach = ks[0];
  if (ks.length === 1 || isExhausted(sse, reach)) return reach;
  let before = (await bordersAt(reach)).medianZ;
  for (const k of ks.slice(1)) {
    const { medianZ } = await bordersAt(k);
    const flattens =
      !(slopeOf(sse, k / 2, k) < FLATTENING * slopeOf(sse, k, 2 * k)) && k < 4 * ks[0];
    if (medianZ >= THRESHOLDS.significant && (medianZ > before || flattens)) reach = 2 * k;
    before = medianZ;
  }
  return reach;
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
  const probes = [2 * top, 4 * top].filter((k) => k <= most);
  await fits.add([...range(1, top + STEPS_AFTER + 1), ...probes]);

  const bordersAt = (k: number): Promise<Borders> => {
    const fit = fits.all[k - 1];
    const spread = fit.sse / fitted.rows;
    return bordersOf(examined.narrow, restrict(fit, examined.rows), context.pace, spread);
  };
  const reach = Math.min(most, await reachOf(fits.sse, [top, ...probes], bordersAt));
  const ks = [...range(2, top + 1), ...(reach > top ? await aroundBend(fits, top, reach) : [])];

  const levels: Level[] = [];
  for (const k of ks) {
    const sharpness = bendAt(fits.sse, k, fitted.rows);
    const borders = sharpness > 1 ? await bordersAt(k) : undefined;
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
