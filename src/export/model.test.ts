import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { localPool } from '../core/pool';
import { problemOf, tableOf } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import { assignRows } from './assign';
import { availability } from './availability';
import { centersCsv, centersOf } from './centers-csv';
import saved from './fixtures/model-1.json';
import { readOptionsOf } from './model';
import { modelFile, openModel } from './model-file';
import { resultOf } from './testing/models';

const context = { pace: flatOut, pool: localPool() };
const open = (content) =>
  openModel(new Blob([typeof content === 'string' ? content : JSON.stringify(content)]));
const current = JSON.parse(await modelFile(await open(saved)).text());

test('a format 1 file opens whole and assigns a second table', async () => {
  expect(current).toMatchObject({ ...saved, format: 2 });
  const table = tableOf({ Plan: ['basic', null, 'plus', 'basic'], Income: [90, 40, null, null] });
  expect(await assignRows(await open(saved), table, context)).toMatchObject({
    tableRows: Int32Array.of(0, 2, 3),
    labels: Int32Array.of(1, 1, 0),
  });
});

const center = [0, 0, 0];
const endless = [
  { center, cluster: 0 },
  { center, split: 0 },
];
const flat = { weight: 1, mean: center, whitening: [[1], [0], [1]] };

test.each([
  ['a,b\n1,2', /not a Clusterlens model/],
  [{ format: 1, link: '?data=file' }, /not a Clusterlens model/],
  [{ ...current, format: 3 }, /has format 3/],
  [{ ...saved, centers: [[1], [2]] }, /“centers”/],
  [{ ...saved, names: [] }, /“names”/],
  [
    { ...saved, features: saved.features.with(0, { ...saved.features[0], spread: 0 }) },
    /“features.0.spread”/,
  ],
  [{ ...current, kind: 'splits', splits: [endless] }, /“splits”/],
  [{ ...current, kind: 'gaussians', gaussians: [flat, flat] }, /“gaussians”/],
  [{ ...current, projection: { mean: center, axes: [[1]] } }, /“projection”/],
])('bad file %# is refused with its cause', async (content, text) => {
  expect(await problemOf(() => open(content))).toMatch(text);
});

test('a saved model reads a second file’s numbers as the first wrote them', async () => {
  const { model } = await resultOf('town;pay\na;1.234,5\nb;31.000,5\nc;12,5\n', [[30], [30_000]]);
  const file = { name: 'next.csv', bytes: new Blob(['town,pay\nd,30.500\ne,31.250\n']) };
  const labelsWith = async (chosen) => {
    const reopened = await openModel(modelFile(model));
    const { table } = await readTable(file, readOptionsOf(reopened, chosen), flatOut);
    return [...(await assignRows(reopened, table, context)).labels];
  };
  expect(await labelsWith({})).toEqual([1, 1]);
  expect(await labelsWith({ decimal: '.' })).toEqual([0, 0]);
});

test('centres are exported in the units of the data', async () => {
  const csv = centersCsv(centersOf(saved.features, saved.centers), saved.names, [8, 3]);
  expect((await csv.text()).split('\r\n')).toEqual([
    'cluster,cluster_name,size,income,plan: basic,plan: plus',
    '0,thrifty,8,40,0.75,0.25',
    "1,'=lavish,3,80,0,1",
    '',
  ]);
});

test.each([
  [{ k: 3, ruleKind: 'centers' }, []],
  [{ k: 3, ruleKind: 'splits' }, []],
  [{ k: 3, ruleKind: 'neighbors' }, ['model', 'sql']],
  [{ k: 0, ruleKind: 'neighbors' }, ['centers', 'assign', 'model', 'sql']],
  [{ k: 3, ruleKind: 'centers', embedded: true }, ['model', 'sql', 'python']],
])('%j says why some exports do not apply', (result, refused) => {
  const reasons = availability(result);
  expect(Object.keys(reasons).filter((kind) => reasons[kind])).toEqual(refused);
});
