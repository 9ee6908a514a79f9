import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recognise } from './identity';

function partition(labels, tableRows = labels.map((_, row) => row)) {
  const sizes = Array.from(
    { length: Math.max(...labels) + 1 },
    (_, cluster) => labels.filter((label) => label === cluster).length,
  );
  return { labels: Int32Array.from(labels), sizes, tableRows: Int32Array.from(tableRows) };
}
const slotsOf = ({ identities }) => identities.map(({ slot }) => slot);

test('a first result is coloured by cluster number', () => {
  expect(slotsOf(recognise(partition([2, 0, 1, 1]), [], []))).toEqual([0, 1, 2]);
});

test('the larger half of a split cluster keeps its colour, whatever its number', () => {
  const before = recognise(partition([0, 0, 0, 1, 1]), [], []);
  const after = recognise(partition([2, 2, 0, 1, 1]), before.identities, []);
  expect(slotsOf(after)).toEqual([2, 1, 0]);
});

test('clusters are followed by table row when other rows are left out', () => {
  const before = recognise(partition([0, 0, 1, 1]), [], []);
  const after = recognise(partition([0, 0], [2, 3]), before.identities, []);
  expect(slotsOf(after)).toEqual([1]);
});

test('a name rests while its cluster is merged away, and returns with it', () => {
  const three = partition([0, 0, 1, 1, 2, 2]);
  const names = [{ ...recognise(three, [], []).identities[2], name: 'Savers' }];
  const merged = recognise(partition([0, 0, 0, 0, 0, 0]), [], names);
  expect(merged.named).toEqual([-1]);
  const back = recognise(partition([1, 1, 2, 2, 0, 0]), merged.identities, names);
  expect(back.named).toEqual([0, -1, -1]);
  expect(back.identities[0].slot).toBe(2);
});

test('renumbering the clusters changes no row’s colour', () => {
  const cases = fc.tuple(
    fc.array(fc.nat(4), { maxLength: 900, size: 'max' }),
    fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
  );
  fc.assert(
    fc.property(cases, ([drawn, renumber]) => {
      const labels = [0, 1, 2, 3, 4, ...drawn];
      const before = recognise(partition(labels), [], []);
      const after = recognise(partition(labels.map((l) => renumber[l])), before.identities, []);
      expect(renumber.map((cluster) => after.identities[cluster].slot)).toEqual(slotsOf(before));
    }),
    { seed: 1, numRuns: 40 },
  );
});
