import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultOf, SQUARE } from '../plot/testing/plots';
import { nearestRow, rowsInside } from './find-rows';

const at = (pixels) => ({
  xs: Float64Array.from(pixels, ([x]) => x),
  ys: Float64Array.from(pixels, ([, y]) => 100 - y),
});
const pairs = (...flat) => flat.flatMap((x, i) => (i % 2 === 0 ? [[x, flat[i + 1]]] : []));
const lasso = (pixels, outline) => resultOf(rowsInside(at(pixels), SQUARE, outline));

test('the row under the pointer is the nearest one within reach', () => {
  const pixel = fc.tuple(fc.nat(100), fc.nat(100));
  fc.assert(
    fc.property(fc.array(pixel, { maxLength: 60, size: 'max' }), pixel, (pixels, [x, y]) => {
      const distances = pixels.map((p) => Math.hypot(p[0] - x, p[1] - y));
      const nearest = Math.min(...distances);
      const row = resultOf(nearestRow(at(pixels), SQUARE, [x, y], 9.5));
      if (nearest > 9.5) expect(row).toBeNull();
      else expect(distances[row]).toBeCloseTo(nearest);
    }),
    { seed: 1 },
  );
});

test('a lasso leaves out the rows in its notch, and those off screen', () => {
  const letterU = pairs(-20, 10, 30, 10, 30, 60, 70, 60, 70, 10, 130, 10, 130, 90, -20, 90);
  const rows = pairs(20, 30, 50, 30, 80, 30, 50, 80, 50, 95, -5, 50, 110, 50);
  expect([...lasso(rows, letterU)]).toEqual([1, 0, 1, 1, 0, 0, 0]);
});

test('a lasso that goes round twice still holds its rows', () => {
  const square = pairs(10, 10, 90, 10, 90, 90, 10, 90);
  expect([...lasso(pairs(50, 50, 5, 5), [...square, ...square])]).toEqual([1, 0]);
});

test('a lasso round nothing clears the selection', () => {
  expect(lasso(pairs(90, 90), pairs(0, 0, 20, 0, 0, 20))).toBeNull();
});
