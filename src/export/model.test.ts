import { expect, test } from 'vitest';
import { localPool } from '../core/pool';
import { flatOut } from '../core/pace';
import { problemOf, tableOf } from '../prepare/testing/tables';
import { assignRows } from './assign';
import { availability } from './availability';
import { centersCsv } from './centers-csv';
import saved from './fixtures/model-1.json';
import { modelFile, openModel } from './model';

test('a format 1 file opens, saves unchanged and assigns a second table', async () => {
  const model = await openModel(new Blob([JSON.stringify(saved)]));
  expect(JSON.parse(await modelFile(model).text())).toEqual(saved);
  const table = tableOf({ Plan: ['basic', null, 'plus', 'basic'], Income: [90, 40, null, null] });
  expect(await assignRows(model, table, { pace: flatOut, pool: localPool() })).toEqual({
    tableRows: Int32Array.of(0, 2, 3),
    labels: Int32Array.of(1, 1, 0),
  });
});

test.each([
  ['a,b\n1,2', /not a Clusterlens model/],
  [{ format: 1, link: '?data=file' }, /not a Clusterlens model/],
  [{ ...saved, format: 2 }, /has format 2/],
  [{ ...saved, centers: [[1], [2]] }, /“centers”/],
  [{ ...saved, names: [] }, /“names”/],
  [
    { ...saved, features: saved.features.with(0, { ...saved.features[0], spread: 0 }) },
    /“features.0.spread”/,
  ],
])('bad file %# is refused with its cause', async (content, text) => {
  const file = new Blob([typeof content === 'string' ? content : JSON.stringify(content)]);
  expect(await problemOf(() => openModel(file))).toMatch(text);
});

test('centres are exported in the units of the data', async () => {
  expect((await centersCsv(saved, [8, 3]).text()).split('\r\n')).toEqual([
    'cluster,cluster_name,size,income,plan: basic,plan: plus',
    '0,thrifty,8,40,0.75,0.25',
    "1,'=lavish,3,80,0,1",
    '',
  ]);
});

test.each([
  ['kmeans', 3, true, []],
  ['bisecting', 3, false, ['model', 'sql', 'python']],
  ['dbscan', 3, false, ['model', 'sql']],
  ['dbscan', 0, false, ['centers', 'model', 'sql']],
])(
  '%s with %i clusters says why some exports do not apply',
  (algo, k, byNearestCenter, refused) => {
    const reasons = availability({ algo }, { k, byNearestCenter });
    expect(Object.keys(reasons).filter((kind) => reasons[kind])).toEqual(refused);
  },
);
