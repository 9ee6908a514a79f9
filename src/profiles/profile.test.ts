import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { english, times } from '../prepare/testing/tables';
import { distributionOf, drawnRange } from './distribution';
import { groupingOf, groupsOf } from './groups';
import { amountText } from './amounts';
import { profileClusters } from './profile';
import { clusteredBy } from './testing/clustered';
import { shortNames } from './traits';

const profileOf = async (...given: Parameters<typeof clusteredBy>) =>
  profileClusters(await clusteredBy(...given), flatOut);
const descriptions = ({ groups }) => groups.map(({ description }) => english(description));

test('clusters are described by what sets them apart, in the data’s units', async () => {
  const profile = await profileOf(
    [0, 0, 1, 1, 2, 2],
    { 'income (k$)': [80, 100, 10, 30, 50, 60], spending: [10, 20, 80, 90, 45, 55] },
    { scale: 'standard' },
  );
  expect(descriptions(profile)).toEqual([
    'high income, low spending',
    'low income, high spending',
    'near the average',
  ]);
  expect(english(profile.groups[0].traits[0].figures)).toBe('90 (all rows: 55)');
});

test('a cluster that holds most rows is still told from the rest', async () => {
  const labels = times(20, (row) => (row < 19 ? 0 : 1));
  const profile = await profileOf(labels, { size: labels.map((label) => 0.5 + label) });
  expect(descriptions(profile)).toEqual(['low size', 'very high size']);
});

test('a logged column is judged on the log scale and reported in its own units', async () => {
  const spend = [1, 1, 100, 100, 10_000, 10_000];
  const profile = await profileOf([0, 0, 1, 1, 2, 2], { spend }, { log: ['spend'] });
  expect(descriptions(profile)).toEqual(['low spend', 'near the average', 'high spend']);
  expect(profile.columns[0]).toMatchObject({
    means: [1, 100, 10_000].map((mean) => expect.closeTo(mean, 9)),
  });
});

test.each([0, 1e9])(
  'columns are ranked by variance between clusters, %d from zero',
  async (far) => {
    const { columns } = await profileOf([0, 0, 1, 1, -1], {
      none: [1, 3, 1, 3, 50].map((value) => value + far),
      most: [0, 2, 4, 6, 50].map((value) => value + far),
    });
    // Without the noise row, 16 of 20 lies between the clusters.
    expect(columns.map(({ name }) => name)).toEqual(['most', 'none']);
    expect(columns[0].separation).toBeCloseTo(0.8, 9);
    expect(columns[1].separation).toBeCloseTo(0, 9);
  },
);

test('unused categories get a make-up, and IDs and rows left out do not count', async () => {
  const { columns, groups } = await profileOf([0, 0, 0, 0, 1, 1, 1, 1], {
    id: times(9, (row) => row + 1),
    size: [1.5, 1, 1, 1, null, 9, 9, 9, 9],
    town: ['a', 'a', 'a', 'b', 'c', 'b', 'b', 'b', null],
  });
  expect(columns.map(({ name }) => name)).toEqual(['size', 'town']);
  expect(columns[1]).toMatchObject({
    used: false,
    levels: ['a', 'b'],
    makeUps: [
      { shares: [0.75, 0.25], missing: 0 },
      { shares: [0, 0.75], missing: 0.25 },
    ],
  });
  expect(columns[1].separation).toBeCloseTo(1 - 1.5 / (24 / 7));
  expect(groups[0].traits.map(({ column }) => column)).toEqual(['size']);
});

test('a category that is used joins the description', async () => {
  const cells = { town: ['a', 'a', 'b', 'b'] };
  const profile = await profileOf([0, 0, 1, 1], cells, { columns: ['town'] });
  expect(descriptions(profile)).toEqual(['town mostly a', 'town mostly b']);
});

test('one cluster and a constant column give no traits and no NaN', async () => {
  const cells = { a: [1.5, 2, 3], b: [7, 7, 7] };
  const { columns, groups } = await profileOf([0, 0, 0], cells, { columns: ['a', 'b'] });
  expect(columns.map(({ separation }) => separation)).toEqual([0, 0]);
  expect(groups[0].traits).toEqual([]);
});

test('of very many clusters the largest are kept, in order, and noise comes last', () => {
  const sizes = times(300, (cluster) => cluster + 1);
  const groups = groupsOf(sizes, (300 * 301) / 2 + 7);
  expect(groups.map(({ cluster }) => cluster)).toEqual([...times(256, (i) => i + 44), -1]);
  expect(groups.at(-1)?.size).toBe(7);
});

test('units are dropped from names unless that would confuse two columns', () => {
  expect(shortNames(['Mass (g)', 'c', 'c (2)', '(x)'])).toEqual(['Mass', 'c', 'c (2)', '(x)']);
});

test('a distribution has each cluster’s quartiles and counts each value once', async () => {
  const clustered = await clusteredBy([0, 1, 0, 0, 1, 0], { a: [4, 32, 0, 1, 16, 2] });
  const values = Float64Array.of(4, 32, 0, 1, NaN, 2);
  const { low, high, spreads } = await distributionOf(values, groupingOf(clustered), flatOut);
  expect([low, high]).toEqual([0, 32]);
  expect(spreads[0]?.quantiles).toEqual([0, 0.75, 1.5, 2.5, 4]);
  expect(spreads[0]?.bins.slice(0, 5)).toEqual([1, 1, 1, 0, 1]);
  expect(spreads[1]?.bins).toEqual(times(32, (bin) => Number(bin === 31)));
});

test('a far outlier does not set the drawn range', () => {
  const values = Float64Array.from([...times(200, (row) => row), 1e6]);
  expect(drawnRange(values)).toEqual({ low: 0, high: 198 });
});

async function firstCard(labels, cells, settings) {
  const { groups } = await profileClusters(await clusteredBy(labels, cells, settings), flatOut);
  return groups[0].traits.map(({ phrase, brief }) => `${english(phrase)}: ${english(brief)}`);
}

test('a card gives ordered answers in their own words', async () => {
  const cells = { fast: ['Agree', 'Agree', 'Disagree', 'Neutral', 'Disagree', 'Neutral'] };
  expect(await firstCard([0, 0, 1, 1, 1, 1], cells, {})).toEqual(['high fast: Agree vs Neutral']);
});

test('a card gives a place, across the 180th meridian too', async () => {
  const cells = { lat: [0, 0, 50], lon: [179, -177, 8] };
  expect(await firstCard([0, 0, 1], cells, { scale: 'sphere' })).toEqual([
    'around 0.00°N 179.00°W: ± 220 km',
  ]);
});

test('a card gives a shape’s peak, whatever the size of its rows', async () => {
  const cells = { Jan: [3, 6, 900, 1], Feb: [2, 4, 999, 2], Mar: [1, 2, 801, 3] };
  expect(await firstCard([0, 0, 0, 1], cells, { scale: 'rows' })).toEqual([
    'highest in Jan: +1',
    'lowest in Mar: -2',
  ]);
});

test('a card gives a logged column’s geometric means', async () => {
  const cells = { spend: [99, 9999, 0, 0] };
  const card = await firstCard([0, 0, 1, 1], cells, { log: ['spend'] });
  expect(card).toEqual(['high spend: 999 vs 30.62']);
});

test.each([
  [3723.4, { duration: true }, '1:02:03'],
  [-12.5, { unit: '$' }, '-$12.5'],
  [3, { unit: 'kg' }, '3 kg'],
  [50.5, { unit: '平米' }, '50.5平米'],
])('%d with %j is shown as %s', (value, measure, text) => {
  expect(amountText(value, measure)).toBe(text);
});
