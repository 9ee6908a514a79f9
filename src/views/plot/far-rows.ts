import { max } from 'd3-array';
import type { Cloud, CloudAxis } from '../../workspace/scene';
import { type Coloring, rowColor } from './coloring';
import { type Figure, inked, type Pixel, polygonPath } from './figure';
import type { Look } from './look';
import type { Lens } from './lens';

/** A cloud whose axes span all but its far rows. */
export interface Bulk {
  cloud: Cloud;
  farRows: number[];
}

/** The share of the rows at each end of an axis that may be far. */
const TAIL = 0.01;
/** Rows are left out only if that makes the rest at least this many times as large. */
const LEAST_GAIN = 3;
/** In a smaller table every row matters, and a tail is less than a row. */
const LEAST_ROWS = 50;
const SAMPLE = 5000;
const MOST_ARROWS = 100;

/** Far values lie beyond the tails by more than the span between the tails. */
function fencesOf({ values }: CloudAxis): [number, number] {
  const size = Math.min(SAMPLE, values.length);
  const sample = Float64Array.from(
    { length: size },
    (_, i) => values[Math.floor((i * values.length) / size)],
  )
    .filter(Number.isFinite)
    .sort();
  const tail = Math.ceil(TAIL * sample.length);
  const [low, high] = [sample[tail], sample[sample.length - 1 - tail]];
  return [2 * low - high, 2 * high - low];
}

const extentOf = (axes: CloudAxis[]): number =>
  max(axes, ({ low, high, unit }) => (high - low) / unit)!;

export function bulkOf(cloud: Cloud): Bulk {
  const whole = { cloud, farRows: [] };
  if (cloud.rows < LEAST_ROWS) return whole;
  const far = new Set<number>();
  const axes = cloud.axes.map((axis) => {
    const { values } = axis;
    const [from, to] = fencesOf(axis);
    if (from <= axis.low && axis.high <= to) return axis;
    let [low, high] = [Infinity, -Infinity];
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      if (value < from || value > to) far.add(row);
      if (value < low && value >= from) low = value;
      if (value > high && value <= to) high = value;
    }
    return { ...axis, low, high };
  });
  const extent = extentOf(axes);
  const squashed = far.size > 0 && extent > 0 && extentOf(cloud.axes) >= LEAST_GAIN * extent;
  return squashed ? { cloud: { ...cloud, axes }, farRows: [...far] } : whole;
}

/** How many far rows are out of the frame, and arrows at its edge that point to them. */
export function farRowArrows(
  farRows: number[],
  lens: Lens,
  coloring: Coloring,
  look: Look,
): { count: number; arrows: Figure } {
  const { left, top, width, height } = lens.box;
  const outside = farRows.flatMap((row) => {
    const at = lens.edgeToward(row);
    return at ? [{ row, at }] : [];
  });
  const every = Math.ceil(outside.length / MOST_ARROWS);
  const arrows = outside
    .filter((_, i) => i % every === 0)
    .map(({ row, at: [x, y] }) => {
      const angle = Math.atan2(y - top - height / 2, x - left - width / 2);
      const back = (turn: number): Pixel => [
        x - 12 * Math.cos(angle + turn),
        y - 12 * Math.sin(angle + turn),
      ];
      const path = polygonPath([[x, y], back(0.45), back(-0.45)]);
      return inked(path, { fill: rowColor(coloring, row), stroke: look.text });
    });
  return { count: outside.length, arrows };
}
