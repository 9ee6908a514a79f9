import type { Cloud } from '../../../workspace/scene';
import type { Look } from '../look';
import type { Work } from '../slices';

export const LOOK: Look = {
  theme: 'light',
  t: (key, params) => JSON.stringify([key, params]),
  reducedMotion: false,
  font: 'sans-serif',
  surface: '#ffffff',
  grid: '#eeeeee',
  line: '#dddddd',
  lineStrong: '#888888',
  text: '#000000',
  muted: '#555555',
};

export function cloudOf(columns: number[][], units: number[] = []): Cloud {
  return {
    key: 'cloud',
    rows: columns[0].length,
    axes: columns.map((column, i) => ({
      title: `x${i}`,
      values: Float64Array.from(column),
      low: Math.min(...column),
      high: Math.max(...column),
      unit: units[i] ?? 1,
    })),
  };
}

/** 100 pixels square, on which (x, y) is at pixel (x, 100 - y). */
export const SQUARE = {
  box: { left: 0, top: 0, width: 100, height: 100 },
  x: [0, 100] as [number, number],
  y: [0, 100] as [number, number],
  strip: false,
  scale: 1,
};

export function resultOf<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
