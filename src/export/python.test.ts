import { expect, test } from 'vitest';
import { DEFAULT_FIT } from '../methods/settings';
import { flatOut } from '../core/pace';
import { prepareWith } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import { pythonScript } from './python';
import { pythonInput } from './python-reading';

const read = (text) => readTable({ name: 'my.data.csv', bytes: new Blob([text]) }, {}, flatOut);

async function scriptFor({ header = 'a', centers = [1, 11], settings = {}, resolved = {} }) {
  const { table, reading } = await read(`${header}\n0\n2\n10\n12\n`);
  const prepared = await prepareWith(table, { scale: 'none' });
  const outcome = {
    k: 2,
    labels: Int32Array.of(0, 0, 1, 1),
    centers: Float64Array.from(centers),
    sizes: [2, 2],
    resolved,
  };
  return pythonScript(
    { table, reading, prepared, settings: { ...DEFAULT_FIT, ...settings }, outcome },
    flatOut,
  );
}

test('KMeans is fitted only from centres that it would leave in place', async () => {
  expect(await scriptFor({})).toContain('KMeans(len(centers), init=centers');
  expect(await scriptFor({ centers: [0, 8] })).not.toContain('KMeans(');
  expect(await scriptFor({ settings: { metric: 'manhattan' } })).toContain('metric = "manhattan"');
});

test('density methods get the parameters that the app estimated', async () => {
  expect(
    await scriptFor({ settings: { algo: 'dbscan' }, resolved: { eps: 2.5, minPts: 2 } }),
  ).toContain('DBSCAN(eps=2.5, min_samples=2,');
  expect(
    await scriptFor({
      settings: { algo: 'meanshift' },
      resolved: { bandwidth: 3, seeding: 'all' },
    }),
  ).toContain('MeanShift(bandwidth=3, bin_seeding=False,');
});

test('a column name appears only as an escaped string', async () => {
  const script = await scriptFor({ header: String.raw`"odd""){x}\"` });
  expect(script.split('\n').filter((line) => line.includes('odd'))).toEqual([
    String.raw`    numbers("odd\"){x}\\"),`,
  ]);
});

test.each([
  ['Sales report\n\nn;a;;a\nx;1,5;2;1\ny;3;4;2\nz;5;6;3\n', 'my.data.csv'],
  ['n,a,b\nx,1,2\ny,3,4.5\nz,9,9\nTotal,13,15.5\n', 'my.data-clusters.csv'],
  ['[{"a": 1}, {"a": 2}]', 'my.data-clusters.csv'],
])('for %j the script reads %s', async (text, input) => {
  const { table, reading } = await read(text);
  expect(pythonInput(table, reading)).toBe(input);
});
