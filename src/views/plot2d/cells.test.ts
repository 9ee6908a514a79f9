import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SQUARE } from '../plot/testing/plots';
import { cellsOf } from './cells';

const area = (ring) =>
  Math.abs(ring.slice(1).reduce((sum, [x, y], i) => sum + ring[i][0] * y - x * ring[i][1], 0)) / 2;
const areas = (sites) => cellsOf(sites, SQUARE.box).map((cell) => Math.round(area(cell ?? [])));

test('one centre owns the box, and centres in a line cut it into bands', () => {
  expect(areas([[30, 30]])).toEqual([10_000]);
  expect(areas([10, 30].map((x) => [x, 80]))).toEqual([2000, 8000]);
  expect(areas([10, 90, 30].map((x) => [x, 80]))).toEqual([2000, 4000, 4000]);
});

test('cells fill the box, and no corner of one is nearer to another centre', () => {
  const coordinate = fc.integer({ min: -2, max: 12 }).map((step) => 10 * step + 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { minLength: 1 }), (sites) => {
      const cells = cellsOf(sites, SQUARE.box);
      expect(cells.reduce((sum, cell) => sum + area(cell ?? []), 0)).toBeCloseTo(10_000, 1);
      cells.forEach((cell, i) => {
        for (const [x, y] of cell ?? []) {
          const distances = sites.map((site) => Math.hypot(site[0] - x, site[1] - y));
          expect(distances[i]).toBeCloseTo(Math.min(...distances), 2);
        }
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
