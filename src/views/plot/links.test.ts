import { expect, test } from 'vitest';
import { flatLens } from '../plot2d/flat-lens';
import { linksFigure } from './links';
import { LOOK, SQUARE } from './testing/plots';

const lens = flatLens(SQUARE, {
  xs: Float64Array.of(10, 90, 90.1),
  ys: Float64Array.of(10, 60, 60),
});
const pathsOf = (pairs) =>
  linksFigure([{ type: 'links', slot: null, pairs: Int32Array.from(pairs) }], lens, LOOK).map(
    (item) => item.type === 'path' && item.path,
  );

test('a link joins its rows, unless it is too short to see', () => {
  expect(pathsOf([0, 1, 1, 2])).toEqual(['M10,90L90,40']);
});

test('thousands of links are all drawn, in a few paths', () => {
  const paths = pathsOf(Array.from({ length: 2 * 4321 }, (_, i) => i % 2));
  expect(paths.length).toBeLessThan(10);
  expect(paths.join('').match(/M/g)).toHaveLength(4321);
});
