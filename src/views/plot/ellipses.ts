import { sum } from 'd3-array';
import type { Position, SceneCenter, SceneShape } from '../../workspace/scene';
import { type Pixel, polygonPath } from './figure';
import type { Lens } from './lens';

const DEVIATIONS = 2;
const CORNERS = 64;

/**
 * Each ellipse as a position that holds its centre and then its covariance, so that it can glide as
 * a centre does. Every blend of two covariances is a covariance, so it turns and stretches smoothly.
 */
export function packEllipses(shapes: SceneShape[]): SceneCenter[] {
  return shapes
    .filter((shape) => shape.type === 'ellipse')
    .map(({ center, covariance, slot }, index) => ({
      id: slot ?? -1 - index,
      position: [...center, ...covariance],
      slot,
      tag: '',
      trail: [],
    }));
}

/** The columns of the Cholesky factor: radii that span the ellipsoid. A flat direction gives zeros. */
function radiiOf(covariance: number[], dims: number): number[][] {
  const radii: number[][] = [];
  for (let j = 0; j < dims; j++) {
    const rest = Array.from(
      { length: dims },
      (_, i) => covariance[i * dims + j] - sum(radii, (radius) => radius[i] * radius[j]),
    );
    const flat = rest[j] <= 1e-12 * covariance[j * dims + j];
    radii.push(rest.map((value) => (flat ? 0 : value / Math.sqrt(rest[j]))));
  }
  return radii;
}

function ring(center: Position, u: number[], v: number[]): Position[] {
  return Array.from({ length: CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / CORNERS;
    return center.map(
      (at, i) => at + DEVIATIONS * (u[i] * Math.cos(angle) + v[i] * Math.sin(angle)),
    );
  });
}

/** The outline of a packed ellipse on screen and, with three axes, three rings on its surface. */
export function ellipsePaths(
  packed: Position,
  units: number[],
  lens: Pick<Lens, 'place' | 'ballPath'>,
): { outline: string; rings: string } {
  const dims = units.length;
  const center = packed.slice(0, dims);
  const radii = radiiOf(packed.slice(dims), dims);
  if (dims === 1) {
    return {
      outline: lens.ballPath(center, (DEVIATIONS * radii[0][0]) / units[0], false),
      rings: '',
    };
  }
  const pathOf = (u: number[], v: number[]): string =>
    polygonPath(ring(center, u, v).map((position) => lens.place(position)));
  if (dims === 2) return { outline: pathOf(radii[0], radii[1]), rings: '' };

  // The radii as they appear on screen give the covariance of the ellipsoid's shadow.
  const seen = radii.map((radius) => {
    const [from, to] = [-1, 1].map((way) =>
      lens.place(center.map((at, i) => at + way * radius[i])),
    );
    return [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2];
  });
  const shadow = [0, 1].flatMap((i) => [0, 1].map((j) => sum(seen, (step) => step[i] * step[j])));
  const [u, v] = radiiOf(shadow, 2);
  return {
    outline: polygonPath(ring(lens.place(center), u, v) as Pixel[]),
    rings: radii.map((radius, i) => pathOf(radius, radii[(i + 1) % 3])).join(''),
  };
}
