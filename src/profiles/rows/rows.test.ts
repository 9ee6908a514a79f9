import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { Cancelled } from '../../core/problem';
import { clusters as en } from '../../messages/en/clusters';
import { addMessages } from '../../messages/translator';
import { columnOf, english, prepareWith } from '../../prepare/testing/tables';
import { read } from '../../table/testing/reading';
import type { Column } from '../../table/table';
import { colorsOf } from '../column-colors';
import { clusteredBy } from '../testing/clustered';
import { keysOf } from './keys';
import { listRows, type RowQuery } from './listing';
import { placesByKey } from '../../core/sort';
import { standingIn } from './standing';

// The second row is left out. The centres are 2 and 11.
const fitted = await clusteredBy([0, 0, 0, 1, 1, -1], {
  size: [0, null, 1, 5, 9.754, 12.246, 40],
  town: ['b10', 'x', 'B2', null, 'a', 'b10', 'c'],
});
const listing = (query: Partial<RowQuery>, of = fitted) =>
  listRows(
    of,
    {
      order: { by: 'row', descending: false },
      search: '',
      names: ['Noise', 'Cluster 0', 'Large'],
      within: null,
      ...query,
    },
    flatOut,
  );
const list = async (query: Partial<RowQuery>, of = fitted) => [...(await listing(query, of)).rows];

test('the sort agrees with the built-in stable sort, with blanks last', async () => {
  const key = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(NaN));
  await fc.assert(
    fc.asyncProperty(fc.array(key, { maxLength: 9000, size: 'max' }), async (keys) => {
      const rank = (at: number) => (Number.isNaN(keys[at]) ? 99 : keys[at]);
      const sorted = await placesByKey(Float64Array.from(keys), flatOut);
      expect(sorted.join()).toBe([...keys.keys()].sort((a, b) => rank(a) - rank(b)).join());
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a sort can be cancelled', async () => {
  const pace = { ...flatOut, due: () => true, rest: () => Promise.reject(new Cancelled()) };
  await expect(placesByKey(new Float64Array(10), pace)).rejects.toThrow(Cancelled);
});

test('a margin is how much further off the next centre is, and noise has none', () => {
  const standing = standingIn(fitted);
  expect(standing.distanceOf(2)).toBe(3);
  expect(standing.rivalOf(2)).toEqual({ next: 1, margin: 3 });
  expect(standing.distanceOf(5)).toBeNaN();
  expect(standing.rivalOf(5)).toEqual({ next: 1, margin: NaN });
});

test('the most doubtful rows come first by margin, and noise last either way', async () => {
  expect((await list({ order: { by: 'margin', descending: false } })).slice(0, 2)).toEqual([2, 3]);
  expect((await list({ order: { by: 'distance', descending: true } })).join()).toMatch(
    /^2,0,.*,1,5$/,
  );
});

test('text sorts in any letter case, with its numbers in order', async () => {
  expect(await list({ order: { by: 1, descending: false } })).toEqual([3, 1, 0, 4, 5, 2]);
});

test.each([
  [['02/01/2024', '13/12/2023', '01/02/2024']],
  [['01/02/2024', '12/13/2023', '02/01/2024']],
  [['2 Jan 2024', '13 Dec 2023', '1 Feb 2024']],
  [['2024-01-02', '2023-12-13', '2024-02-01']],
])('dates written as %j sort in time', async (dates) => {
  const column = { ...columnOf('when', dates), type: 'date' } as Column;
  const keys = await keysOf(column, Int32Array.of(0, 1, 2), flatOut);
  expect([...(await placesByKey(keys, flatOut))]).toEqual([1, 0, 2]);
});

test.each([
  [' B1', [0, 4]],
  ['large', [3, 4]],
  ['9.75', [3]],
  ['5', [2, 3]],
  ['.*', []],
])('searching for “%s” finds its rows', async (search, rows) => {
  expect(await list({ search })).toEqual(rows);
});

test('exact matches come first, and cells match as they are written', async () => {
  const { table } = await read(
    'country;code;gdp;mass;lap\nNigeria;0012;$1.200;12,5 kg;1:02:03\nNiger;0120;$12;3,25 kg;0:59:00\nChad;0007;$7.500;40 kg;1:10:00\n',
  );
  const prepared = await prepareWith(table, { columns: ['gdp', 'mass'] });
  const run = { ...fitted.run, labels: Int32Array.of(0, 0, 1) };
  const found = (search: string) => list({ search }, { ...fitted, table, prepared, run });
  expect(await found('niger')).toEqual([1, 0]);
  expect(await found('0012')).toEqual([0]);
  expect(await found('7')).toEqual([2]);
  for (const search of ['$1.200', '12,5 kg', '12.5 kg', '1:02:03']) {
    expect(await found(search), search).toEqual([0]);
  }
  expect(await found('$40')).toEqual([]);
});

test('a search says which of its matches were left out, and why', async () => {
  addMessages({ en, zh: {} });
  const { rows, leftOut } = await listing({ search: 'x' });
  expect(rows).toHaveLength(0);
  expect(english(leftOut!)).toMatch(/^1 matching row was left out.*: (row 2|x) \(no size\)\.$/);
  expect((await listing({ search: 'b' })).leftOut).toBeNull();
});

test('a search keeps within the selection', async () => {
  expect(await list({ search: 'b', within: Uint8Array.of(0, 1, 1, 1, 1, 0) })).toEqual([1, 4]);
});

test('colours by a column cover the rows used, with missing cells grey', async () => {
  const [size, town] = fitted.table.columns;
  expect((await colorsOf(size, fitted.prepared, flatOut)).key).toMatchObject({ ends: [0, 40] });
  const { key, paint } = await colorsOf(town, fitted.prepared, flatOut);
  expect(paint).toMatchObject({ labels: Int32Array.of(0, 1, -2, 2, 0, 3) });
  expect(key).toMatchObject({ grey: true, levels: [{ name: 'b10', rows: 2 }, {}, {}, {}] });
});
