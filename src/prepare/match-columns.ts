import type { CodedColumn, Column, NumberColumn, Table } from '../table/table';
import { columnFinder, requireColumns } from './columns';
import { categoryOf, levelFinder, type Category } from './levels';
import { ranksOf } from './orders';
import { onGlobe, partOf } from './places';
import type { Feature, NumberFeature } from './prepared';

/** Another table's column for each feature, with categories as the features' levels or ranks. */
export function matchColumns(table: Table, features: Feature[]): Column[] {
  const find = columnFinder(table);
  requireColumns(
    table,
    features.map(({ column }) => column),
    features.flatMap(({ type, column }) => (type === 'number' || type === 'sphere' ? column : [])),
  );
  const read = (column: Column, feature: Exclude<Feature, NumberFeature>): Column => {
    if (feature.type === 'level') return recode(column, categoryOf(features, feature));
    if (feature.type === 'ordered') return ranksOf(column, feature.levels);
    return onGlobe(column as NumberColumn, partOf(feature));
  };
  const recoded = new Map<string, Column>();
  return features.map((feature) => {
    const column = find(feature.column)!;
    if (feature.type === 'number') return column;
    if (!recoded.has(feature.column)) recoded.set(feature.column, read(column, feature));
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
