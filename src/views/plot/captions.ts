import type { Scene } from '../../workspace/scene';
import { inked, type Figure, linePath, type Pixel, pixelsApart } from './figure';
import type { Lens } from './lens';
import type { Look } from './look';

const SIZE = 12;
/** The plot is surveyed in squares of this many pixels, from at most this many rows. */
const CELL = 10;
const SURVEYED_ROWS = 2000;
const DIRECTIONS = 12;
const REACHES = [30, 45, 60, 80, 105, 135, 170];

const cellOf = (x: number, y: number): number => Math.floor(x / CELL) * 4096 + Math.floor(y / CELL);

function cellsUnder([x, y]: Pixel, halfWidth: number): number[] {
  const cells = [];
  for (let dx = -halfWidth; dx < halfWidth + CELL; dx += CELL) {
    for (const dy of [-CELL, 0, CELL]) cells.push(cellOf(x + dx, y + dy));
  }
  return cells;
}

/** The cells that hold a point, or the last stretch of a centre's trail. */
function takenCells({ cloud, centers }: Scene, lens: Lens): Set<number> {
  const taken = new Set<number>();
  const { rows } = cloud!;
  for (let row = 0; row < rows; row += Math.ceil(rows / SURVEYED_ROWS)) {
    taken.add(cellOf(...lens.placeRow(row)));
  }
  for (const { position, trail } of centers) {
    const [from, to] = [lens.place(position), lens.place(trail.at(-2) ?? position)];
    const length = pixelsApart(from, to);
    for (let gone = 0; gone < Math.min(length, lens.box.width); gone += CELL / 2) {
      const along = (axis: number): number =>
        from[axis] + ((to[axis] - from[axis]) * gone) / length;
      taken.add(cellOf(along(0), along(1)));
    }
  }
  return taken;
}

/** Each spot's text stands on a stalk, at the nearest place that is clearest of other marks. */
export function captionsFigure(scene: Scene, lens: Lens, look: Look): Figure {
  const captions = scene.shapes.flatMap((shape) =>
    shape.type === 'spot' && shape.text ? { text: shape.text, at: lens.place(shape.at) } : [],
  );
  if (captions.length === 0) return [];
  const { left, top, width, height } = lens.box;
  const taken = takenCells(scene, lens);
  return captions.flatMap(({ text, at }): Figure => {
    const half = text.length * SIZE * 0.3 + 3;
    let best = { place: at, covered: Infinity };
    for (const reach of REACHES) {
      for (let turn = 0; turn < DIRECTIONS; turn++) {
        const angle = (-2 * Math.PI * turn) / DIRECTIONS;
        const [x, y] = [at[0] + reach * Math.cos(angle), at[1] + reach * Math.sin(angle)];
        if (x < left + half || x > left + width - half) continue;
        if (y < top + SIZE || y > top + height - SIZE) continue;
        const covered = cellsUnder([x, y], half).filter((cell) => taken.has(cell)).length;
        if (covered < best.covered) best = { place: [x, y], covered };
      }
    }
    const { place } = best;
    for (const cell of cellsUnder(place, half)) taken.add(cell);
    // The stalk stops at the edge of the text.
    const [dx, dy] = [at[0] - place[0], at[1] - place[1]];
    const inside = Math.min(1, half / Math.abs(dx), (0.7 * SIZE) / Math.abs(dy));
    const end: Pixel = [place[0] + inside * dx, place[1] + inside * dy];
    return [
      inked(linePath([at, end]), { stroke: look.muted, width: 1 }),
      {
        type: 'text',
        at: place,
        text,
        size: SIZE,
        color: look.text,
        anchor: 'middle',
        halo: look.surface,
      },
    ];
  });
}
