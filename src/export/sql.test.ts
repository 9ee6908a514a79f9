import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll, expect, test } from 'vitest';
import { localPool } from '../core/pool';
import { distance, METRICS } from '../core/distance';
import { rowOf, takeRows } from '../core/matrix';
import { flatOut } from '../core/pace';
import { prepareWith, tableOf, times } from '../prepare/testing/tables';
import { assignRows } from './assign';
import { buildModel } from './model';
import { sqlQuery } from './sql';
import { awkwardColumns } from './testing/awkward';

const database = await (await DuckDBInstance.create()).connect();
afterAll(() => database.closeSync());

async function run(model, columns, types: string[] = []) {
  const typeOf = (cells) => (cells.some((cell) => typeof cell === 'string') ? 'VARCHAR' : 'DOUBLE');
  const definitions = columns.map(
    ([name, cells], j) => `"${name.replaceAll('"', '""')}" ${types[j] ?? typeOf(cells)}`,
  );
  await database.run(`CREATE OR REPLACE TABLE your_table (${definitions.join()})`);
  const literal = (cell) => (cell === null ? 'NULL' : `'${String(cell).replaceAll("'", "''")}'`);
  const rows = columns[0][1].map(
    (_, row) => `(${columns.map(([, cells]) => literal(cells[row])).join()})`,
  );
  await database.run(`INSERT INTO your_table VALUES ${rows.join()}`);
  const names = columns.map(([name]) => name);
  const result = await database.runAndReadAll(sqlQuery(model, 'duckdb', names));
  const found = result.getRows();
  return {
    header: result.columnNames(),
    clusters: found.map((row) => row.at(-2)),
    names: found.map((row) => row.at(-1)),
  };
}

const number = (column, rest = {}) => ({
  type: 'number',
  column,
  log: false,
  fill: null,
  offset: 0,
  spread: 1,
  ...rest,
});
const modelOf = (features, centers, rest = {}) =>
  buildModel({
    features,
    metric: 'euclidean',
    centers: Float64Array.from(centers.flat()),
    names: centers.map(String),
    ...rest,
  });

test.each(
  METRICS.flatMap((metric) => [
    [metric, 'drop'],
    [metric, 'median'],
  ]),
)('DuckDB and the model give each row its nearest centre (%s, %s)', async (metric, missing) => {
  const columns = awkwardColumns();
  const header = columns.map(([name]) => name);
  const { features, matrix, tableRows } = await prepareWith(tableOf(columns), {
    columns: header,
    missing,
    log: [header[2]],
  });
  const centers = takeRows(matrix, [0, 7, 20, 33]);
  const names = ["it's", '"; DROP TABLE your_table; --', '高\n收入', '\\'];
  const model = buildModel({ features, metric, centers: centers.values, names });
  const expected = times(80, () => null);
  tableRows.forEach((row, i) => {
    const distances = names.map((_, c) => distance(rowOf(matrix, i), rowOf(centers, c), metric));
    expected[row] = distances.indexOf(Math.min(...distances));
  });

  const reversed = columns.toReversed();
  expect(await run(model, reversed)).toEqual({
    header: [...header.toReversed(), 'cluster (2)', 'cluster_name'],
    clusters: expected,
    names: expected.map((cluster) => names[cluster] ?? null),
  });
  const assigned = await assignRows(model, tableOf(reversed), { pace: flatOut, pool: localPool() });
  expect(assigned).toEqual({
    tableRows,
    labels: Int32Array.from(expected.filter((c) => c !== null)),
  });
});

test('a tie goes to the lowest cluster, and integers neither truncate nor overflow', async () => {
  const model = modelOf([number('a', { spread: 2 })], [[1], [0], [0.5], [4e18]]);
  const { clusters } = await run(model, [['a', [1, 0, 2, 9e18]]], ['BIGINT']);
  expect(clusters).toEqual([2, 1, 0, 3]);
  expect((await run(modelOf([number('a')], [[2], [0]]), [['a', [1]]])).clusters).toEqual([0]);
});

test('NA, NaN and declared markers are missing, but a number it cannot read is an error', async () => {
  const model = modelOf([number('a')], [[0]], { missingMarkers: ['-200'] });
  expect((await run(model, [['a', ['NA', '', '-200.0', '3']]])).clusters).toEqual([
    null,
    null,
    null,
    0,
  ]);
  expect((await run(model, [['a', [NaN, 1]]])).clusters).toEqual([null, 0]);
  await expect(run(model, [['a', ['$1,200']]])).rejects.toThrow(/convert/);
});

test('levels match in another case, and when loaded as booleans', async () => {
  const features = ['Yes', 'No'].map((level) => ({
    type: 'level',
    column: 'a',
    level,
    weight: 1,
    fill: null,
  }));
  const model = modelOf(features, [
    [1, 0],
    [0, 1],
  ]);
  expect((await run(model, [['a', ['no ', 'YES', 'maybe']]])).clusters).toEqual([1, 0, null]);
  expect((await run(model, [['a', ['false', 'true']]], ['BOOLEAN'])).clusters).toEqual([1, 0]);
});

test('a wide table, whose sums are bracketed, is assigned too', async () => {
  const columns = times(150, (j) => [`v${j}`, [0.9, 0.1]]);
  const model = modelOf(
    columns.map(([name]) => number(name)),
    [times(150, () => 0), times(150, () => 1)],
  );
  expect((await run(model, columns)).clusters).toEqual([1, 0]);
});

test.each([
  ['postgresql', '"a`b\\""c"', "'it''s \\ ${x}\n'"],
  ['spark', '`a``b\\"c`', "'it\\'s \\\\ \\u0024{x}\\u000a'"],
  ['bigquery', '`a\\`b\\\\"c`', "'it\\'s \\\\ \\u0024{x}\\u000a'"],
])('%s quotes names and text in its own way', (dialect, identifier, text) => {
  const query = sqlQuery(
    modelOf([number('a`b\\"c')], [[0]], { names: ["it's \\ ${x}\n"] }),
    dialect,
    [],
  );
  expect(query).toContain(`CAST(clusterlens_row.${identifier} AS`);
  expect(query).toContain(`THEN ${text} END`);
});
