import { expect, test } from 'vitest';
import { NOISE, UNASSIGNED } from '../methods/run';
import { alignLabels, ariBetween } from './alignment';

const ints = (...values) => Int32Array.from(values);

test('labels follow their table rows', () => {
  expect(alignLabels(ints(0, NOISE, 1, 2), ints(1, 2, 4, 5), ints(0, 2, 3, 5, 6))).toEqual(
    ints(UNASSIGNED, NOISE, UNASSIGNED, 2, UNASSIGNED),
  );
});

test('two runs are compared on their shared rows, with noise as a group', () => {
  // Of six pairs, one is together in both, one in only the first, and four in neither: 8 / 14.
  const found = ariBetween(
    { k: 2, labels: ints(0, 0, 1, 1, 0) },
    { k: 2, labels: ints(NOISE, NOISE, 0, 1, UNASSIGNED) },
  );
  expect(found).toEqual({ rows: 4, ari: expect.closeTo(4 / 7, 12) });
});
