import { type Figure, inked, linePath, type Pixel, pixelsApart, polygonPath } from '../plot/figure';
import type { Look } from '../plot/look';
import { type Ruler, rulerOf } from './ticks';
import { project, type View } from './orbit';
import { rangeOf, type Space, toWorld, type Triple, triple } from './space';

const AXES = [0, 1, 2];
const LETTER_WIDTH = 6.2;
/** An edge seen end on has no room for labels. */
const SHORTEST_LABELLED = 36;

function moved(from: Triple, axis: number, to: number): Triple {
  return triple((i) => (i === axis ? to : from[i]));
}

/** The corner where the three walls behind the cloud meet. */
function farCorner({ half }: Space, { camera }: View): Triple {
  return triple((axis) => (camera.position.getComponent(axis) > 0 ? -half[axis] : half[axis]));
}

/** A point on the outer edge of the walls that carries an axis's labels. */
function labelledEdge(axis: number, far: Triple, view: View): Triple {
  const flipped = (other: number): Triple => moved(far, other, -far[other]);
  if (axis < 2) return flipped(1 - axis);
  return project(view, flipped(0))[0] < project(view, flipped(1))[0] ? flipped(0) : flipped(1);
}

function edgeLabels(space: Space, view: View, axis: number, ruler: Ruler, look: Look): Figure {
  const edge = labelledEdge(axis, farCorner(space, view), view);
  const along = (world: number): Pixel => project(view, moved(edge, axis, world));
  const [from, to] = [along(-space.half[axis]), along(space.half[axis])];
  const length = pixelsApart(from, to);
  if (length < SHORTEST_LABELLED) return [];

  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const middle = along(0);
  const center = project(view, [0, 0, 0]);
  const side = (middle[1] - center[1]) * dx - (middle[0] - center[0]) * dy >= -1e-6 ? 1 : -1;
  const outside = ([x, y]: Pixel, by: number): Pixel => [x - dy * side * by, y + dx * side * by];
  const halfWidth =
    (LETTER_WIDTH * Math.max(0, ...ruler.ticks.map(({ label }) => label.length))) / 2;
  const across = halfWidth * Math.abs(dy) + 5 * Math.abs(dx);
  const room = Math.min((2 * halfWidth + 8) / Math.abs(dx), 16 / Math.abs(dy));
  const every = Math.ceil((room * ruler.ticks.length) / length);

  const style = { type: 'text', anchor: 'middle', color: look.muted, halo: look.surface } as const;
  return [
    ...ruler.ticks
      .filter((_, i) => i % every === 0)
      .map(({ value, label }) => ({
        ...style,
        text: label,
        size: 11,
        at: outside(along(toWorld(space, axis, value)), 7 + across),
      })),
    {
      ...style,
      text: ruler.title,
      size: 12,
      at: outside(middle, 21 + 2 * across),
      // Along the edge, never upside down, and reading upwards when upright.
      turn: (((Math.atan2(dy, dx) * 180) / Math.PI + 280) % 180) - 100,
    },
  ];
}

function wallFigure(space: Space, view: View, normal: number, rulers: Ruler[], look: Look): Figure {
  const far = farCorner(space, view);
  const [u, v] = AXES.filter((axis) => axis !== normal);
  const opposite = (from: Triple, axis: number): Triple => moved(from, axis, -far[axis]);
  const corners = [far, opposite(far, u), opposite(opposite(far, u), v), opposite(far, v)];
  const outline = polygonPath(corners.map((corner) => project(view, corner)));
  const lines = (axis: number, across: number): string[] =>
    (rulers[axis]?.ticks ?? []).map(({ value }) => {
      const from = moved(far, axis, toWorld(space, axis, value));
      return linePath([project(view, from), project(view, opposite(from, across))]);
    });
  return [
    inked(outline, { fill: look.grid, opacity: [0.22, 0.36, 0.62][normal] }),
    inked([...lines(u, v), ...lines(v, u)].join(''), { stroke: look.line, opacity: 0.6 }),
    inked(outline, { stroke: look.line }),
  ];
}

/** The walls behind the cloud, and the ticks and titles along their edges. */
export function wallsOf(space: Space, view: View, look: Look): { under: Figure; over: Figure } {
  const rulers = space.axes.map(({ title, bare, duration }, axis) => {
    if (bare) return { title, ticks: [] };
    // The same from every angle, so that the grid holds still during an orbit.
    const length = (2 * space.half[axis] * view.focal) / view.camera.position.length();
    return rulerOf(title, rangeOf(space, axis), Math.min(length, 1200), look.t, duration);
  });
  const normals = rulers.length === 3 ? AXES : [2];
  return {
    under: normals.flatMap((normal) => wallFigure(space, view, normal, rulers, look)),
    over: rulers.flatMap((ruler, axis) => edgeLabels(space, view, axis, ruler, look)),
  };
}
