import { expect, test } from 'vitest';
import { coloringOf } from '../plot/coloring';
import { pixelsApart } from '../plot/figure';
import { cloudOf } from '../plot/testing/plots';
import { fitFrame, homeViewport, toPixel, toPosition, zoomed } from './frame';
import { histogramOf } from './histogram';

const SIZE = { width: 700, height: 400 };
const homeOf = (cloud) => fitFrame(homeViewport(cloud), cloud.axes, SIZE);

test('equal clustering distances have equal lengths on screen', () => {
  const frame = homeOf(
    cloudOf(
      [
        [0, 5000],
        [0, 2],
      ],
      [1000, 0.5],
    ),
  );
  const origin = toPixel(frame, [0, 0]);
  expect(pixelsApart(origin, toPixel(frame, [1000, 0]))).toBeCloseTo(frame.scale);
  expect(pixelsApart(origin, toPixel(frame, [0, 0.5]))).toBeCloseTo(frame.scale);
});

test.each([
  ['with 1e9 added', (value) => value + 1e9],
  ['multiplied by 1e-9', (value) => value * 1e-9],
])('points %s are drawn in the same places', (_, change) => {
  const columns = [
    [0, 1, 5],
    [2, 0, 3],
  ];
  const expected = toPixel(homeOf(cloudOf(columns)), [1, 0]);
  const changed = homeOf(cloudOf(columns.map((column) => column.map(change))));
  expect(pixelsApart(expected, toPixel(changed, [1, 0].map(change)))).toBeLessThan(0.01);
});

test('a single point is in the middle', () => {
  const frame = homeOf(cloudOf([[3], [1e9]]));
  const { left, top, width, height } = frame.box;
  expect(pixelsApart(toPixel(frame, [3, 1e9]), [left + width / 2, top + height / 2])).toBeCloseTo(
    0,
  );
});

test('zooming keeps the position under the pointer, and never runs out of digits', () => {
  const cloud = cloudOf([
    [1e9, 1e9 + 5],
    [0, 5],
  ]);
  const home = homeOf(cloud);
  const under = toPosition(home, [200, 100]);
  let frame = home;
  for (let i = 0; i < 80; i++)
    frame = fitFrame(zoomed(frame, home, 2, [200, 100]), cloud.axes, SIZE);
  expect(frame.scale / home.scale).toBeGreaterThan(1000);
  expect(pixelsApart(toPixel(frame, under), [200, 100])).toBeLessThan(1);
});

test('the histogram counts each cluster in each bin, the greatest value included', () => {
  const [axis] = cloudOf([[0, 0.5, 2.5, 4]]).axes;
  const paint = { type: 'groups', labels: Int32Array.of(0, 1, -1, 1), slots: [0, 1] };
  const { bins, tallest } = histogramOf(axis, coloringOf(paint, 4, 'light'));
  // Unassigned, noise, then the clusters.
  expect(bins.map((bin) => bin.join(''))).toEqual(['0011', '0000', '0100', '0001']);
  expect(tallest).toBe(2);
});
