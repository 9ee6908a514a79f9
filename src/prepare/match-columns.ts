import { Problem } from '../core/problem';
import type { CodedColumn, Column, Table } from '../table/table';
import { columnFinder, shortList } from './columns';
import { categoryOf, levelFinder, type Category } from './levels';
import type { Feature } from './prepared';

/** Another table's column for each feature, with categories recoded to the features' levels. */
export function matchColumns(table: Table, features: Feature[]): Column[] {
  const find = columnFinder(table);
  const absent = [...new Set(features.map(({ column }) => column))].filter((name) => !find(name));
  if (absent.length > 0) {
    throw new Problem('features.absentColumns', {
      count: absent.length,
      columns: shortList(absent),
    });
  }
  const notNumbers = features.flatMap(({ type, column }) =>
    type === 'number' && find(column)!.type !== 'number' ? column : [],
  );
  if (notNumbers.length > 0)
    throw new Problem('features.notNumbers', { columns: shortList(notNumbers) });

  const recoded = new Map<string, Column>();
  return features.map((feature) => {
    const column = find(feature.column)!;
    if (feature.type === 'number') return column;
    if (!recoded.has(feature.column))
      recoded.set(feature.column, recode(column, categoryOf(features, feature)));
    return recoded.get(feature.column)!;
  });
}

function recode(column: Column, category: Category): CodedColumn {
  const levelOf = levelFinder(category);
  let codes: Int32Array;
  if (column.type === 'number') {
    codes = Int32Array.from(column.values, levelOf);
  } else {
    const levels = column.levels.map(levelOf);
    codes = column.codes.map((code) => (code < 0 ? code : levels[code]));
  }
  const missing = codes.reduce((count, code) => count + Number(code < 0), 0);
  const { name, named } = column;
  return { type: 'category', name, named, missing, codes, levels: category.levels };
}
