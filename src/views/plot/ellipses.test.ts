import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ellipsePaths, packEllipses } from './ellipses';
import { Glide } from './glide';

/** Looks along the third axis, if there is one. */
const LENS = { place: ([x, y]) => [x, y], ballPath: (center, radius) => `${center[0]} ${radius}` };
const cornersOf = (path) => [...path.matchAll(/([-\d.]+),([-\d.]+)/g)].map(([, x, y]) => [+x, +y]);
const ellipse = (center, covariance) => ({ type: 'ellipse', slot: 0, center, covariance });

test('the outline is two standard deviations out, for an ellipse and for an ellipsoid’s shadow', () => {
  const spread = fc.integer({ min: 20, max: 200 });
  fc.assert(
    fc.property(spread, spread, fc.integer({ min: -9, max: 9 }), (sx, sy, tenths) => {
      const [a, b, c] = [sx * sx, (tenths / 10) * sx * sy, sy * sy];
      for (const [packed, units] of [
        [
          [5, 7, a, b, b, c],
          [1, 1],
        ],
        [
          [5, 7, 9, a, b, 0, b, c, 0, 0, 0, 900],
          [1, 1, 1],
        ],
      ]) {
        const corners = cornersOf(ellipsePaths(packed, units, LENS).outline);
        expect(corners).toHaveLength(64);
        for (const [x, y] of corners) {
          const [dx, dy] = [x - 5, y - 7];
          expect((c * dx * dx - 2 * b * dx * dy + a * dy * dy) / (a * c - b * b)).toBeCloseTo(4, 1);
        }
      }
    }),
    { seed: 1 },
  );
});

test('a flat ellipse is a line, and one on a single axis is a band', () => {
  const corners = cornersOf(ellipsePaths([0, 0, 100, 100, 100, 100], [1, 1], LENS).outline);
  expect(corners[0]).toEqual([20, 20]);
  expect(corners.filter(([x, y]) => x !== y)).toEqual([]);
  expect(ellipsePaths([3, 25], [2], LENS).outline).toBe('3 5');
});

test('an ellipse moves, turns and stretches on its way to the next step', () => {
  const glide = new Glide();
  glide.aim(packEllipses([ellipse([0, 0], [4, 0, 0, 1])]), 0, 0);
  glide.aim(packEllipses([ellipse([2, 0], [2, 1, 1, 3])]), 100, 0);
  expect(glide.at(50)[0].position).toEqual([1, 0, 3, 0.5, 0.5, 2]);
});
