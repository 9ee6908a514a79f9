import type { Position } from '../../workspace/scene';
import { pointRadius } from '../plot/coloring';
import { circlePath, type Pixel, polygonPath } from '../plot/figure';
import type { Lens } from '../plot/overlays';
import { inBlocks, type Work } from '../plot/slices';
import { depthOf, project, type View } from './orbit';
import { type Space, triple, worldOf } from './space';

/** Shaded balls need a little more room than flat dots. */
const LARGER = 1.15;

function ballPath(space: Space, view: View, center: Position, r: number, diamond: boolean): string {
  const at = worldOf(space, center);
  const reach = r * space.scale;
  if (!diamond) return circlePath(project(view, at), (reach * view.focal) / depthOf(view, at));
  const tip = (axis: number, sign: number): Pixel =>
    project(
      view,
      triple((i) => at[i] + (i === axis ? sign * reach : 0)),
    );
  // An octahedron's edges are three squares.
  const square = (u: number, v: number): string =>
    polygonPath([tip(u, 1), tip(v, 1), tip(u, -1), tip(v, -1)]);
  return square(0, 1) + (space.axes.length === 3 ? square(1, 2) + square(2, 0) : '');
}

export function orbitLens(space: Space, view: View, rows: number): Lens {
  const place = (position: Position): Pixel => project(view, worldOf(space, position));
  return {
    box: { left: 0, top: 0, ...view.size },
    pointRadius: LARGER * pointRadius(rows / view.zoom, view.size),
    place,
    placeRow: (row) => place(space.axes.map(({ values }) => values[row])),
    edgeToward: (row) => {
      const at = worldOf(
        space,
        space.axes.map(({ values }) => values[row]),
      );
      const beyond = Math.max(
        ...space.axes.map((_, axis) => Math.abs(at[axis]) / space.half[axis]),
      );
      return beyond > 1
        ? project(
            view,
            triple((axis) => at[axis] / beyond),
          )
        : null;
    },
    ballPath: (center, radius, diamond) => ballPath(space, view, center, radius, diamond),
    depth: (position) => depthOf(view, worldOf(space, position)),
  };
}

/** The front row among those within `radius` of the pixel, or else the nearest within `reach`. */
export function* rowAt(
  world: Float32Array,
  { camera, size }: View,
  at: Pixel,
  radius: number,
  reach: number,
): Work<number | null> {
  const m = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements;
  const [halfWidth, halfHeight] = [size.width / 2, size.height / 2];
  const [left, up] = [at[0] - halfWidth, halfHeight - at[1]];
  const best = { row: -1, squared: Math.max(reach, radius) ** 2, depth: Infinity };
  yield* inBlocks(world.length / 3, (from, to) => {
    for (let row = from; row < to; row++) {
      const x = world[3 * row];
      const y = world[3 * row + 1];
      const z = world[3 * row + 2];
      const depth = m[3] * x + m[7] * y + m[11] * z + m[15];
      const dx = ((m[0] * x + m[4] * y + m[8] * z + m[12]) / depth) * halfWidth - left;
      const dy = ((m[1] * x + m[5] * y + m[9] * z + m[13]) / depth) * halfHeight - up;
      const squared = Math.max(dx * dx + dy * dy, radius * radius);
      if (squared < best.squared || (squared === best.squared && depth < best.depth)) {
        best.row = row;
        best.squared = squared;
        best.depth = depth;
      }
    }
  });
  return best.row < 0 ? null : best.row;
}
