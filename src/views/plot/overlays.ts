import { formatNumber } from '../../messages/numbers';
import type { Cloud, Paint, SceneCenter, SceneShape } from '../../workspace/scene';
import { scaleColor, slotColor, textColorOn } from '../palette';
import type { PlotState } from './plot-state';
import { captionsFigure } from './captions';
import { ellipsePaths } from './ellipses';
import {
  type Box,
  boxPath,
  circlePath,
  clamp,
  type Figure,
  inked,
  linePath,
  type Pixel,
  pixelsApart,
  type TextItem,
} from './figure';
import type { Lens } from './lens';
import type { Look } from './look';

export type { Lens };

/** More balls or trails than this are drawn faintly, or they would hide the points. */
const FEW = 40;
/** Over all trails together, since they are redrawn in every frame of a glide. */
const MOST_TRAIL_STOPS = 4000;

const NOTE_SIZE = 12;

/** On a projector, badges and names grow with the plot. */
const magnification = ({ box }: Lens, { largeType }: Look): number =>
  largeType ? clamp(box.height / 280, 1, 2.5) : 1;

export function colorOfSlot(slot: number | null, look: Look): string {
  return slot === null ? look.muted : slotColor(slot, look.theme);
}

export function note(
  text: string,
  at: Pixel,
  look: Look,
  anchor: TextItem['anchor'] = 'start',
): TextItem {
  return { type: 'text', at, text, size: NOTE_SIZE, color: look.text, anchor, halo: look.surface };
}

/** A line with a pale edge, which shows over points of its own colour. */
function edged(path: string, stroke: string, width: number, look: Look, dashed = false): Figure {
  return [
    inked(path, { stroke: look.surface, width: width + 2, opacity: 0.75, dashed }),
    inked(path, { stroke, width, dashed }),
  ];
}

function shapesFigure(shapes: SceneShape[], lens: Lens, look: Look): Figure {
  const few = shapes.filter(({ type }) => type === 'ball').length <= FEW;
  return shapes.flatMap((shape): Figure => {
    const color = colorOfSlot(shape.slot, look);
    const { dashed } = shape;
    if (shape.type === 'line') {
      const path = linePath([lens.place(shape.from), lens.place(shape.to)]);
      return edged(path, color, 1.5, look, dashed);
    }
    if (shape.type === 'ball') {
      const path = lens.ballPath(shape.center, shape.radius, shape.diamond ?? false);
      const rim = inked(path, {
        stroke: color,
        width: few ? 1.4 : 1,
        opacity: few ? 0.9 : 0.4,
        dashed,
      });
      return few && !dashed ? [inked(path, { fill: color, opacity: 0.07 }), rim] : [rim];
    }
    if (shape.type !== 'spot') return [];
    const [x, y] = lens.place(shape.at);
    return [
      inked(circlePath([x, y], 7), { fill: look.surface }),
      inked(circlePath([x, y], 4.5), { stroke: color, width: 2.5 }),
    ];
  });
}

function ellipsesFigure({ ellipses, cloud, look }: PlotState, lens: Lens): Figure {
  const units = cloud.axes.map(({ unit }) => unit);
  const few = ellipses.length <= FEW;
  return ellipses.flatMap(({ position, slot }) => {
    const color = colorOfSlot(slot, look);
    const { outline, rings } = ellipsePaths(position, units, lens);
    if (!few) return [inked(outline, { stroke: color, opacity: 0.6 })];
    return [
      inked(outline, { fill: color, opacity: 0.08 }),
      ...(rings ? [inked(rings, { stroke: color, opacity: 0.45 })] : []),
      ...edged(outline, color, 1.8, look),
    ];
  });
}

export function centerRadius(count: number): number {
  if (count <= 24) return 10;
  return count <= 80 ? 8 : 6;
}

function trailFigure({ trail, slot }: SceneCenter, count: number, lens: Lens, look: Look): Figure {
  const every = Math.ceil((trail.length * count) / MOST_TRAIL_STOPS);
  const pixels = trail
    .filter((_, i) => i % every === 0 || i === trail.length - 1)
    .filter((position) => lens.depth(position) >= 0)
    .map((position) => lens.place(position));
  if (pixels.length < 2) return [];
  const color = colorOfSlot(slot, look);
  if (count > FEW) return [inked(linePath(pixels), { stroke: color, width: 1.2, opacity: 0.8 })];
  // Late steps are tiny, and their stops would merge into a blot.
  const stops = pixels.filter(
    (at, i) => i + 1 < pixels.length && pixelsApart(at, pixels[i + 1]) > 7,
  );
  const stopsPath = stops.map((at) => circlePath(at, 2.4)).join('');
  return [
    ...edged(linePath(pixels), look.text, 1.2, look),
    inked(stopsPath, { fill: color, stroke: look.text, width: 1.1 }),
  ];
}

/** In radii of a badge, across and up. */
const PIN_REACH = 2;

function badgeFigure({ tag, slot }: SceneCenter, at: Pixel, full: number, look: Look): Figure {
  const fill = slot === null ? look.text : slotColor(slot, look.theme);
  if (tag === '') return [inked(circlePath(at, full * 0.55), { fill, stroke: look.text })];
  const size = full * 1.15;
  const stretch = Math.max(0, (tag.length - 2) * size * 0.6);
  const color = slot === null ? look.surface : textColorOn(fill);
  return [
    inked(circlePath(at, full * 1.25, stretch), { fill: look.surface, opacity: 0.92 }),
    inked(circlePath(at, full, stretch), { fill, stroke: look.text, width: full * 0.15 }),
    { type: 'text', at, text: tag, size, color, anchor: 'middle', bold: true },
  ];
}

/** A badge that stands beside its place, on a stalk. */
function pinFigure(center: SceneCenter, at: Pixel, full: number, look: Look): Figure {
  const head: Pixel = [at[0] + PIN_REACH * full, at[1] - PIN_REACH * full];
  return [
    inked(linePath([at, head]), { stroke: look.text, width: 1 }),
    inked(circlePath(at, 2), { fill: look.text }),
    ...badgeFigure(center, head, full * 0.85, look),
  ];
}

function centersFigure(centers: SceneCenter[], cloud: Cloud, lens: Lens, look: Look): Figure {
  // UMAP, whose axes are bare, draws a cluster so small that a badge on it would hide it.
  const markOf = cloud.axes[0].bare ? pinFigure : badgeFigure;
  const radius = centerRadius(centers.length) * magnification(lens, look);
  const farFirst = centers
    .filter(({ position }) => lens.depth(position) >= 0)
    .sort((a, b) => lens.depth(b.position) - lens.depth(a.position));
  return [
    ...centers.flatMap((center) => trailFigure(center, centers.length, lens, look)),
    ...farFirst.flatMap((center) => markOf(center, lens.place(center.position), radius, look)),
  ];
}

function namesFigure({ pointNames = [] }: Cloud, lens: Lens, look: Look): Figure {
  const scale = magnification(lens, look);
  // Far enough out to clear a centre that sits on the point.
  const gap = Math.max(12 * scale, lens.pointRadius + 4);
  return pointNames.map((name, row) => {
    const [x, y] = lens.placeRow(row);
    return { ...note(name, [x + gap, y - gap], look), size: NOTE_SIZE * scale };
  });
}

function probeFigure([x, y]: Pixel, look: Look): Figure {
  const hairs = `${linePath([[x - 13, y]])}h7m12,0h7${linePath([[x, y - 13]])}v7m0,12v7`;
  return edged(hairs + circlePath([x, y], 6), look.text, 1.8, look);
}

export function ringFigure(row: number | null, width: number, lens: Lens, look: Look): Figure {
  if (row === null || lens.placeRow(row).some(Number.isNaN)) return [];
  return edged(
    circlePath(lens.placeRow(row), lens.pointRadius + 2 * width + 1),
    look.text,
    width,
    look,
  );
}

function scaleKey(paint: Paint | null, box: Box, look: Look): Figure {
  if (paint?.type !== 'scale') return [];
  const [steps, width] = [24, 5];
  const left = box.left + 16;
  const top = box.top + box.height - 34;
  const backing = { left: left - 8, top: top - 7, width: steps * width + 16, height: 35 };
  return [
    inked(boxPath(backing), { fill: look.surface, opacity: 0.85 }),
    ...Array.from({ length: steps }, (_, i) =>
      inked(boxPath({ left: left + i * width, top, width: width + 0.5, height: 8 }), {
        fill: scaleColor(i / (steps - 1), look.theme),
      }),
    ),
    note(formatNumber(paint.low), [left, top + 18], look),
    note(formatNumber(paint.high), [left + steps * width, top + 18], look, 'end'),
  ];
}

/** Everything that is drawn over the points, in either view. */
export function overlayFigure(state: PlotState, lens: Lens): Figure {
  const { scene, cloud, centers, look } = state;
  const { focusRow, probe } = scene;
  return [
    ...captionsFigure(scene, lens, look),
    ...shapesFigure(scene.shapes, lens, look),
    ...ellipsesFigure(state, lens),
    ...namesFigure(cloud, lens, look),
    ...centersFigure(centers, cloud, lens, look),
    ...ringFigure(focusRow !== null && focusRow < cloud.rows ? focusRow : null, 2, lens, look),
    ...(probe ? probeFigure(lens.place(probe), look) : []),
    ...scaleKey(scene.paint, lens.box, look),
  ];
}
