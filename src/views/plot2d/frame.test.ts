import { expect, test } from 'vitest';
import { coloringOf } from '../plot/coloring';
import { cloudOf, SQUARE } from '../plot/testing/plots';
import { frameOf, homeViewport, zoomed } from './frame';
import { histogramOf } from './histogram';

test('a constant axis gets a range that is small beside the other, at any magnitude', () => {
  for (const size of [1e-9, 1, 1e9]) {
    const { x, y } = homeViewport(
      cloudOf([
        [0, size],
        [size, size],
      ]),
    );
    expect(y[1]).toBeGreaterThan(y[0]);
    expect(y[1] - y[0]).toBeLessThan((x[1] - x[0]) / 10);
  }
});

test('a single point is in the middle', () => {
  expect(homeViewport(cloudOf([[3], [1e9]]))).toEqual({ x: [2, 4], y: [1e9 - 1, 1e9 + 1] });
});

test('zooming keeps the position under the pointer', () => {
  expect(zoomed(SQUARE, 2, [20, 100])).toEqual({ x: [10, 60], y: [0, 50] });
});

test('a frame is replaced only when the view moves', () => {
  const { axes } = cloudOf([[0], [0]]);
  const { box, x, y } = SQUARE;
  expect(frameOf(structuredClone({ box, x, y }), axes, SQUARE)).toBe(SQUARE);
  expect(frameOf({ box, x: [0, 50], y: [0, 50] }, axes, SQUARE).scale).toBe(2);
});

test('the histogram counts each cluster in each bin, the greatest value included', () => {
  const [axis] = cloudOf([[0, 0.5, 2.5, 4]]).axes;
  const paint = { type: 'groups', labels: Int32Array.of(0, 1, -1, 1), slots: [0, 1] };
  const { bins, tallest } = histogramOf(axis, coloringOf(paint, 4, 'light'));
  // Unassigned, noise, then the clusters.
  expect(bins.map((bin) => bin.join(''))).toEqual(['0011', '0000', '0100', '0001']);
  expect(tallest).toBe(2);
});
