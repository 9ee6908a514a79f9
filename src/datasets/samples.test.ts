import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { columnFinder } from '../prepare/columns';
import { prepareWith } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import '../table/testing/canvas';
import { SAMPLES } from './catalog';
import { readSample } from './samples';

async function sample(name, language) {
  const read = (file, options) => readTable(file, options, flatOut);
  return prepareWith((await readSample({ name, language, options: {} }, read)).table);
}

test.each([
  ['iris', 150, 150, 'species'],
  ['penguins', 344, 342, 'Species'],
  ['weather', 2922, 2922, ''],
])('%s is ready to cluster on four measurements', async (name, rows, used, label) => {
  const { table, matrix, resolved } = await sample(name, 'en');
  expect([table.rows, matrix.rows, matrix.dims, resolved.label]).toEqual([rows, used, 4, label]);
});

test.each(SAMPLES)(
  '%s in Chinese is the same table, and either name finds a column',
  async (name) => {
    const [en, zh] = [await sample(name, 'en'), await sample(name, 'zh')];
    expect(Buffer.from(zh.matrix.values.buffer).equals(Buffer.from(en.matrix.values.buffer))).toBe(
      true,
    );
    expect(zh.roles.map(({ role }) => role)).toEqual(en.roles.map(({ role }) => role));
    expect(zh.known?.codes).toEqual(en.known?.codes);
    zh.table.columns.forEach((column, index) => {
      const english = en.table.columns[index];
      for (const word of [column.name, ...(column.type === 'category' ? column.levels : [])]) {
        expect(word).toMatch(/^\p{Script=Han}/u);
      }
      expect(columnFinder(zh.table)(english.name)).toBe(column);
      expect(columnFinder(en.table)(column.name)).toBe(english);
    });
  },
);
