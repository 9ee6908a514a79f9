import { groups } from 'd3-array';
import type { Data, Shape } from 'plotly.js';
import type { Look } from '../plot/look';
import { plotlyText, translucent } from '../plotly/style';

/** Nulls part one polygon from the next. */
export type Outline = ([x: number, y: number] | [null, null])[];

/** A filled polygon, which shows its name, if it has one, under the pointer. */
export function area(outline: Outline, color: string, name?: string): Data {
  return {
    x: outline.map(([x]) => x),
    y: outline.map(([, y]) => y),
    mode: 'none',
    fill: 'toself',
    fillcolor: color,
    line: { simplify: false },
    hoveron: 'fills',
    hoverinfo: name ? 'text' : 'skip',
    text: plotlyText(name ?? ''),
  };
}

/** Many polygons as one trace for each colour, since Plotly takes about a millisecond a trace. */
export function areas(polygons: { outline: Outline; color: string }[]): Data[] {
  return groups(polygons, ({ color }) => color).map(([color, alike]) =>
    area(
      alike.flatMap(({ outline }): Outline => [...outline, [null, null]]),
      color,
    ),
  );
}

/** The outline of bars of equal width that stand side by side on `base`, from `start` to `end`. */
export function steps(heights: number[], start: number, end: number, base = 0): Outline {
  const edge = (bar: number): number => start + ((end - start) * bar) / heights.length;
  const tops = heights.flatMap((height, bar): Outline => [
    [edge(bar), base + height],
    [edge(bar + 1), base + height],
  ]);
  return [[start, base], ...tops, [end, base]];
}

/** A shaded column, one unit wide, that marks the current place on the x axis. */
export function band(x: number, look: Look): Partial<Shape> {
  return {
    type: 'rect',
    layer: 'below',
    x0: x - 0.5,
    x1: x + 0.5,
    yref: 'paper',
    y0: 0,
    y1: 1,
    fillcolor: translucent(look.text, 0.07),
    line: { width: 0 },
  };
}

/** About how many characters of this text fit in so many rems of a chart. */
export function lettersIn(rems: number, text: string): number {
  const capitals = /\p{Lu}{2}/u.test(text);
  return Math.floor(rems / (/\p{sc=Han}/u.test(text) ? 0.8 : capitals ? 0.55 : 0.43));
}
