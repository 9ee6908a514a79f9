import type { Cloud } from '../../workspace/scene';
import type { Coloring } from '../plot/coloring';
import type { Look } from '../plot/look';
import { STRIP } from './frame';

export interface Coordinates {
  xs: Float64Array;
  ys: Float64Array;
}

/** The rows as they are to be drawn. */
export interface Points extends Coordinates {
  coloring: Coloring;
  selection: Uint8Array | null;
  look: Look;
}

/** The same for a row every time. A hash, since a sequence draws stripes through sorted data. */
function jitter(row: number): number {
  let bits = Math.imul(row + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

export function coordinatesOf({ axes, rows }: Cloud): Coordinates {
  const xs = axes[0].values;
  if (axes.length > 1) return { xs, ys: axes[1].values };
  const ys = new Float64Array(rows);
  for (let row = 0; row < rows; row++) ys[row] = STRIP.low + (STRIP.high - STRIP.low) * jitter(row);
  return { xs, ys };
}
