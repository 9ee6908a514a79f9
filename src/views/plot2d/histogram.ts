import { ticks } from 'd3-array';
import type { Data, LayoutAxis } from 'plotly.js';
import { UNASSIGNED } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import type { CloudAxis } from '../../workspace/scene';
import { areas, steps } from '../charts/traces';
import type { Coloring } from '../plot/coloring';
import { clamp } from '../plot/figure';
import { translucent } from '../plotly/style';

export interface Histogram {
  low: number;
  binWidth: number;
  /** For each bin, the rows of each colour. */
  bins: Uint32Array[];
  tallest: number;
  colors: string[];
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
  return { low, binWidth, bins, tallest, colors };
}

const heightOf = (rows: number, tallest: number): number => BASE + ((TOP - BASE) * rows) / tallest;

export function countTicks({ tallest }: Histogram): Partial<LayoutAxis> {
  const counts = ticks(0, tallest, 4).filter(Number.isInteger);
  return {
    tickvals: counts.map((rows) => heightOf(rows, tallest)),
    ticktext: counts.map((rows) => formatNumber(rows)),
  };
}

export function histogramTraces({ low, binWidth, bins, tallest, colors }: Histogram): Data[] {
  const bars = bins.flatMap((bin, i) => {
    const [start, end] = [0.06, 0.94].map((share) => low + (i + share) * binWidth);
    let below = 0;
    return [...bin].flatMap((rows, color) => {
      if (rows === 0) return [];
      const base = heightOf(below, tallest);
      below += rows;
      const outline = steps([heightOf(below, tallest) - base], start, end, base);
      return [{ outline, color: translucent(colors[color], 0.85) }];
    });
  });
  return areas(bars);
}
