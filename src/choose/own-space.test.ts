import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squaredDistance } from '../core/distance';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { inOwnSpace } from './own-space';
import { matrixOf } from './testing/tables';

test('rows keep their distances, with repeats and far from the origin', async () => {
  const row = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 12, maxLength: 12 });
  const keepsDistances = async (rows) => {
    const points = [...rows, ...rows].map((each) => each.map((value) => value + 1e9));
    const placed = await inOwnSpace(matrixOf(points), flatOut);
    points.forEach((a, i) =>
      points.forEach((b, j) =>
        expect(squaredDistance(rowOf(placed, i), rowOf(placed, j))).toBeCloseTo(
          squaredDistance(a, b),
          6,
        ),
      ),
    );
  };
  await fc.assert(fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), keepsDistances), {
    seed: 1,
    numRuns: 40,
  });
});
