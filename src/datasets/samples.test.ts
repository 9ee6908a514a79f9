import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { prepareWith } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import { loadSample } from './samples';

test.each([
  ['iris', 150, 150, 'species'],
  ['penguins', 344, 342, 'Species'],
  ['weather', 2922, 2922, ''],
])('%s is ready to cluster on four measurements', async (name, rows, used, label) => {
  const { table } = await readTable(await loadSample(name), {}, flatOut);
  const { matrix, resolved } = await prepareWith(table);
  expect([table.rows, matrix.rows, matrix.dims, resolved.label]).toEqual([rows, used, 4, label]);
});
