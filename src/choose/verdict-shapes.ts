import { DEFAULT_FIT } from '../methods/settings';
import { squaredDistance } from '../core/distance';
import { rowOf, type Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Random } from '../core/random';
import { runOnSample, sameDensity, type Density } from '../metrics/sample';

const LEAST_SHARE = 0.05;
const LEAST_ROWS = 25;
const LEAST_COVERED = 0.9;
const NEARLY_COVERED = 0.8;
const WIDER = 1.2;
const CHORDS = 100;
const LEAST_CHORDS_OUTSIDE = 20;

export interface Shapes {
  count: number;
  /** Settings that find them, when one of them is curved. */
  dbscan: Density | null;
}

/** A convex shape holds the midpoint of any two of its rows; a curved one leaves many in the open. */
async function isCurved(rows: Float64Array[], eps: number, pace: Pace): Promise<boolean> {
  const random = new Random(0);
  let outside = 0;
  for (let chord = 0; chord < CHORDS; chord++) {
    const [a, b] = [rows[random.below(rows.length)], rows[random.below(rows.length)]];
    const midpoint = a.map((x, j) => (x + b[j]) / 2);
    if (rows.every((row) => squaredDistance(row, midpoint) > eps * eps)) outside++;
    if (pace.due()) await pace.rest();
  }
  return outside >= LEAST_CHORDS_OUTSIDE;
}

async function shapesAt(
  sample: Matrix,
  density: Partial<Density>,
  pace: Pace,
): Promise<{ shapes: Float64Array[][]; covered: number; found: Density }> {
  const { dbscan } = await import('../methods/dbscan/dbscan');
  const settings = { ...DEFAULT_FIT, ...density };
  const { sizes, labels, resolved } = await runOnSample(dbscan, sample, settings, pace);
  const members = sizes.map((): Float64Array[] => []);
  labels.forEach((cluster, row) => members[cluster]?.push(rowOf(sample, row)));
  const least = Math.max(LEAST_ROWS, LEAST_SHARE * sample.rows);
  const shapes = members.filter((shape) => shape.length >= least);
  const { eps, minPts } = { ...settings, ...resolved };
  return {
    shapes,
    covered: shapes.flat().length / sample.rows,
    found: { eps: eps!, minPts: minPts! },
  };
}

/** Looks in a sample of `rows` rows for dense shapes that hold nearly all of it. */
export async function denseShapes(
  sample: Matrix,
  rows: number,
  pace: Pace,
): Promise<Shapes | null> {
  let { shapes, covered, found } = await shapesAt(sample, {}, pace);
  if (shapes.length > 1 && covered >= NEARLY_COVERED && covered < LEAST_COVERED) {
    // The eps that suits a dense shape leaves a sparser one in crumbs.
    ({ shapes, covered, found } = await shapesAt(
      sample,
      { ...found, eps: WIDER * found.eps },
      pace,
    ));
  }
  if (shapes.length < 2 || covered < LEAST_COVERED) return null;

  for (const shape of shapes) {
    if (!(await isCurved(shape, found.eps, pace))) continue;
    const { eps, minPts } = sameDensity(found, rows / sample.rows, sample.dims);
    return { count: shapes.length, dbscan: { eps: Number(eps.toPrecision(3)), minPts } };
  }
  return { count: shapes.length, dbscan: null };
}
