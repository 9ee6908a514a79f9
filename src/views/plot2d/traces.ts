import type { Data } from 'plotly.js';
import { Mark, NOISE, UNASSIGNED } from '../../methods/run';
import type { Cloud } from '../../workspace/scene';
import { DIMMED } from '../plot/coloring';
import type { Look } from '../plot/look';
import { translucent } from '../plotly/style';
import type { Points } from './points';

/** Plotly draws up to this many points, and the raster more. The benchmark times a step at this size. */
export const MOST_PLOTLY_POINTS = 800;
const OPACITY = 0.85;

function symbolOf(label: number, mark: number | undefined): string {
  if (label === NOISE) return 'x-thin-open';
  return mark === Mark.border ? 'circle-open' : 'circle';
}

export function outlineTrace(outlines: Cloud['outlines'], look: Look): Data {
  const line = { color: look.lineStrong, width: 0.6 };
  return { x: [], y: [], ...outlines, mode: 'lines', line, opacity: 0.7, hoverinfo: 'skip' };
}

/** The first trace has a point for each row, in order. The second rings the active rows. */
export function pointTraces(points: Points, radius: number): Data[] {
  const { xs, ys, coloring, selection, look } = points;
  const { labels, marks } = coloring;
  const rows = Array.from(labels.keys());
  const symbols = rows.map((row) => symbolOf(labels[row], marks?.[row]));
  const allDiscs = symbols.every((symbol) => symbol === 'circle');
  const stroke = Math.max(1.1, radius * 0.3);
  // A translucent colour paints faster than a marker's own opacity, and a disc without an edge too.
  const [faint, full] = [DIMMED, OPACITY].map((opacity) =>
    coloring.colors.map((color) => translucent(color, opacity)),
  );
  const active = rows.filter((row) => marks?.[row] === Mark.active);
  return [
    {
      x: xs,
      y: ys,
      mode: 'markers',
      // Plotly finds the row under the pointer, and the plot shows its own card for it.
      hoverinfo: 'none',
      marker: {
        color: rows.map((row) => (selection?.[row] === 0 ? faint : full)[labels[row] - UNASSIGNED]),
        symbol: allDiscs ? 'circle' : symbols,
        size: 2 * radius,
        line: { width: allDiscs ? 0 : symbols.map((symbol) => (symbol === 'circle' ? 0 : stroke)) },
      },
    },
    {
      x: active.map((row) => xs[row]),
      y: active.map((row) => ys[row]),
      mode: 'markers',
      hoverinfo: 'skip',
      marker: {
        symbol: 'circle-open',
        size: 2 * radius + 3.6,
        color: look.text,
        line: { width: stroke },
      },
    },
  ];
}
