import { ticks } from 'd3-array';
import { UNASSIGNED } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import type { CloudAxis } from '../../workspace/scene';
import type { Coloring } from '../plot/coloring';
import { boxBetween, boxPath, clamp, type Figure, inked } from '../plot/figure';
import type { Ruler } from '../plot/ticks';
import { type Frame, toPixel } from './frame';

export interface Histogram {
  low: number;
  binWidth: number;
  /** For each bin, the rows of each colour. */
  bins: Uint32Array[];
  tallest: number;
}

/** Where the bars stand and end, on the frame's y axis. */
const BASE = 0.28;
const TOP = 0.96;

export function histogramOf(axis: CloudAxis, { labels, colors }: Coloring): Histogram {
  const { values, unit } = axis;
  const spread = axis.high - axis.low;
  const count = spread > 0 ? clamp(Math.round(2 * Math.sqrt(values.length)), 4, 80) : 1;
  const binWidth = spread > 0 ? spread / count : unit / 5;
  const low = spread > 0 ? axis.low : axis.low - binWidth / 2;
  const stack = colors.length;
  const counts = new Uint32Array(count * stack);
  const perUnit = 1 / binWidth;
  for (let row = 0; row < values.length; row++) {
    const bin = ((values[row] - low) * perUnit) | 0;
    counts[(bin < count ? bin : count - 1) * stack + labels[row] - UNASSIGNED]++;
  }
  const bins = Array.from({ length: count }, (_, i) => counts.subarray(i * stack, (i + 1) * stack));
  const tallest = Math.max(1, ...bins.map((bin) => bin.reduce((sum, rows) => sum + rows, 0)));
  return { low, binWidth, bins, tallest };
}

const heightOf = (rows: number, tallest: number): number => BASE + ((TOP - BASE) * rows) / tallest;

export function countRuler({ tallest }: Histogram, title: string): Ruler {
  const counts = ticks(0, tallest, 4).filter(Number.isInteger);
  return {
    title,
    ticks: counts.map((rows) => ({ value: heightOf(rows, tallest), label: formatNumber(rows) })),
  };
}

export function histogramFigure(histogram: Histogram, colors: string[], frame: Frame): Figure {
  const { low, binWidth, bins, tallest } = histogram;
  const paths = colors.map(() => '');
  bins.forEach((bin, i) => {
    let below = 0;
    bin.forEach((rows, color) => {
      if (rows === 0) return;
      const from = toPixel(frame, [low + (i + 0.06) * binWidth, heightOf(below, tallest)]);
      below += rows;
      const to = toPixel(frame, [low + (i + 0.94) * binWidth, heightOf(below, tallest)]);
      paths[color] += boxPath(boxBetween(from, to));
    });
  });
  return paths.flatMap((path, i) =>
    path ? [inked(path, { fill: colors[i], opacity: 0.85 })] : [],
  );
}
