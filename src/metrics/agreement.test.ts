import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOISE } from '../methods/run';
import { agreement, mismatches } from './agreement';
import cases from './fixtures/agreement.json';

function knownOf(codes, levels) {
  return {
    column: 'label',
    codes: Int32Array.from(codes),
    levels: Array.from({ length: levels }, (_, level) => `${level}`),
  };
}

const compare = (labels, k, codes, levels) =>
  agreement(Int32Array.from(labels), k, knownOf(codes, levels));

test.each(cases)(
  'scores equal scikit-learn on $rows rows, $k clusters and $levels levels',
  ({ rows, k, levels, period, ...expected }) => {
    const codes = Array.from({ length: rows }, (_, row) => row % levels);
    const labels = codes.map((code, row) =>
      row % 7 < period ? (Math.floor(row / 3) % (k + 1)) - 1 : (code + 1) % k,
    );
    const scores = compare(labels, k, codes, levels);
    for (const [name, value] of Object.entries(expected))
      expect(scores[name]).toBeCloseTo(value, 10);
  },
);

test('two labellings of one group each agree fully', () => {
  expect(compare([0, 0, 0], 1, [0, 0, 0], 1)).toMatchObject({ accuracy: 1, ari: 1, nmi: 1 });
});

test('noise and spare clusters are wrong, and unlabelled rows are left out', () => {
  const labels = Int32Array.of(2, 2, 0, 1, 1, NOISE, 1);
  const known = knownOf([0, 0, 0, 1, 1, 1, -1], 2);
  const scores = agreement(labels, 3, known);
  expect(structuredClone(scores)).toMatchObject({
    rows: 6,
    accuracy: 4 / 6,
    accuracyBefore: 3 / 6,
    counts: { known: [3, 3], before: [1, 2], after: [2, 2] },
    confusion: {
      levels: [0, 1],
      clusters: [2, 1, 0, NOISE],
      counts: [
        [2, 0, 1, 0],
        [0, 2, 0, 1],
      ],
      complete: true,
    },
  });
  expect([...scores.match]).toEqual([-1, 1, 0]);
  expect([...mismatches(labels, known, scores.match)]).toEqual([0, 0, 1, 0, 0, 1, 0]);
});

test('no score is given when no row has a label', () => {
  expect(compare([0, 1], 2, [-1, -1], 0)).toMatchObject({
    rows: 0,
    accuracy: NaN,
    ari: NaN,
    nmi: NaN,
  });
});

test('no one-to-one matching gets more rows right', () => {
  const mostRight = (pairs, cluster, free) =>
    cluster < 0
      ? 0
      : Math.max(
          mostRight(pairs, cluster - 1, free),
          ...free.map(
            (level) =>
              pairs.filter(([c, l]) => c === cluster && l === level).length +
              mostRight(
                pairs,
                cluster - 1,
                free.filter((other) => other !== level),
              ),
          ),
        );
  const rows = fc.array(fc.tuple(fc.integer({ min: -1, max: 4 }), fc.nat(3)), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  const property = fc.property(rows, (pairs) => {
    const { accuracy } = compare(
      pairs.map(([c]) => c),
      5,
      pairs.map(([, l]) => l),
      4,
    );
    expect(accuracy).toBe(mostRight(pairs, 4, [0, 1, 2, 3]) / pairs.length);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('twenty thousand clusters are matched in full, and the largest are listed', () => {
  const codes = Array.from({ length: 40_000 }, (_, row) => row % 20_000);
  const scores = compare(
    codes.map((code) => 19_999 - code),
    20_000,
    codes,
    20_000,
  );
  expect(scores).toMatchObject({ accuracy: 1, optimal: true, confusion: { complete: false } });
  expect(scores.confusion.counts).toHaveLength(256);
});

test('a tangle too large to search in full says so', () => {
  const codes = Array.from({ length: 16_000 }, (_, row) => row >> 2);
  const labels = codes.map((code, row) => (row % 4 === 0 ? (code + 1) % 4000 : code));
  expect(compare(labels, 4000, codes, 4000)).toMatchObject({ accuracy: 0.75, optimal: false });
});
