import type { CodedColumn, Column, NumberColumn, Table } from '../table/table';
import { holdsKinds } from './bookkeeping';
import { cached } from './columns';

/** With its values in order of appearance, as the reader gives a column of this type. */
const asCategory = cached(
  ({ name, named, formerNames, missing, values }: NumberColumn): CodedColumn => {
    const codeOf = new Map<number, number>();
    const codes = new Int32Array(values.length);
    values.forEach((value, row) => {
      if (!Number.isNaN(value) && !codeOf.has(value)) codeOf.set(value, codeOf.size);
      codes[row] = codeOf.get(value) ?? -1;
    });
    return {
      type: 'category',
      name,
      named,
      formerNames,
      missing,
      codes,
      levels: [...codeOf.keys()].map(String),
    };
  },
);

/** Roles are remembered for each table, so the same choice must give the same table. */
const variantsOf = cached((_table: Table) => new Map<string, Table>());

/** The table with its codes for a kind as categories, apart from the columns to keep as read. */
export function withKinds(table: Table, kept: Set<Column>): { table: Table; kinds: string[] } {
  const changes = (column: Column): column is NumberColumn =>
    !kept.has(column) && holdsKinds(column);
  const kinds = table.columns.filter(changes).map(({ name }) => name);
  if (kinds.length === 0) return { table, kinds };
  const variants = variantsOf(table);
  const key = JSON.stringify(kinds);
  if (!variants.has(key)) {
    const columns = table.columns.map((column) => (changes(column) ? asCategory(column) : column));
    variants.set(key, { ...table, columns });
  }
  return { table: variants.get(key)!, kinds };
}
