import { Problem } from '../../core/problem';
import { type Batch, type Grid, inBatches } from '../grid';
import { checkShape } from '../limits';
import { type Fields, isFields, toCell, valueAt } from './values';

const DEEPEST = 8;

interface Field {
  /** Some record holds a plain value here. */
  plain: boolean;
  children: Map<string, Field>;
}

/** The paths to every value in any record, in the order first seen. */
function findPaths(records: unknown[]): string[][] {
  let leaves = 0;
  const visit = (field: Field, value: unknown, depth: number): void => {
    if (!isFields(value) || depth === DEEPEST) {
      if (field.plain || value === null) return;
      field.plain = true;
      checkShape(records.length, ++leaves);
      return;
    }
    for (const key of Object.keys(value)) {
      let child = field.children.get(key);
      if (!child) field.children.set(key, (child = { plain: false, children: new Map() }));
      visit(child, value[key], depth + 1);
    }
  };
  const list = ({ plain, children }: Field, path: string[]): string[][] => [
    ...(plain || children.size === 0 ? [path] : []),
    ...[...children].flatMap(([key, child]) => list(child, [...path, key])),
  ];
  const root: Field = { plain: false, children: new Map() };
  for (const record of records) visit(root, record, 0);
  return list(root, []);
}

function named(names: string[], count: number, rowAt: (index: number) => unknown[]): Grid {
  checkShape(count, names.length);
  function* batches(): Generator<Batch> {
    yield { rows: [names], share: 0 };
    yield* inBatches(count, names.length, (index) => rowAt(index).map(toCell));
  }
  return { format: 'json', options: {}, records: true, notices: [], batches };
}

/** The first column holds the rows' keys. */
const indexed = (grid: Grid): Grid => ({
  ...grid,
  declarations: new Map([[0, { role: 'index' }]]),
});

function ofList(list: unknown[], keys?: string[]): Grid {
  if (!list.some(isFields)) {
    const rows = list.map((row): unknown[] => (Array.isArray(row) ? row : [row]));
    const batches = (): Iterable<Batch> =>
      inBatches(rows.length, rows[0]?.length ?? 1, (index) => rows[index].map(toCell));
    return { format: 'json', options: {}, notices: [], batches };
  }
  const paths = findPaths(list);
  const names = paths.map((path) => path.join('.'));
  return named(keys ? ['', ...names] : names, list.length, (index) => {
    const values = paths.map((path) => {
      const value = valueAt(list[index], path);
      // Its fields have columns of their own.
      return isFields(value) && path.length < DEEPEST ? null : value;
    });
    return keys ? [keys[index], ...values] : values;
  });
}

/** pandas' `split` layout. */
function ofSplit({ columns, data, index }: Fields): Grid | undefined {
  if (!Array.isArray(columns) || !Array.isArray(data) || !data.every(Array.isArray)) return;
  const names = columns.map((column: unknown) =>
    String(toCell(valueAt(column, ['name']) ?? column)),
  );
  if (!Array.isArray(index)) return named(names, data.length, (row) => data[row]);
  return indexed(named(['', ...names], data.length, (row) => [index[row], ...data[row]]));
}

/** One list for each column. */
function ofColumns(fields: Fields): Grid | undefined {
  const columns = Object.values(fields);
  if (columns.length === 0 || !columns.every(Array.isArray)) return;
  const { length } = columns[0];
  if (columns.some((column) => column.length !== length || column.some(isFields))) return;
  if (columns.length === 1 && Array.isArray(columns[0][0])) return;
  return named(Object.keys(fields), length, (row) => columns.map((column): unknown => column[row]));
}

/** An object of objects: keyed by column and then row, as pandas writes it, or the reverse. */
function ofKeyed(fields: Fields, numberedRows: boolean): Grid | undefined {
  const members = Object.values(fields);
  if (members.length === 0 || !members.every(isFields)) return;
  const [outer, inner] = [Object.keys(fields), Object.keys(members[0])];
  const numbered = (keys: string[]): boolean => keys.every((key) => /^\d+$/.test(key));
  // With numbers on both sides, pandas' default is likelier than its transpose, however wide.
  const byColumn = numbered(inner) || (!numbered(outer) && inner.length > outer.length);
  if (!byColumn || (numberedRows && numbered(outer))) return ofList(members, outer);
  const rows = [...new Set(members.flatMap((member) => Object.keys(member)))];
  const rowAt = (row: number): unknown[] => [
    rows[row],
    ...members.map((member) => valueAt(member, [rows[row]])),
  ];
  return indexed(named(['', ...outer], rows.length, rowAt));
}

/** The longest list of records or rows that a wrapper holds, other than its list of fields. */
function longestList(value: unknown, depth = 0): unknown[] {
  if (Array.isArray(value)) return isFields(value[0]) || Array.isArray(value[0]) ? value : [];
  if (!isFields(value) || depth === DEEPEST) return [];
  return Object.entries(value)
    .filter(([key]) => key !== 'schema')
    .map(([, member]) => longestList(member, depth + 1))
    .reduce((longest, list) => (list.length > longest.length ? list : longest), []);
}

/** With `numberedRows`, an object's numbered members are its rows, whatever they hold. */
export function gridOfJson(document: unknown, numberedRows = false): Grid {
  if (Array.isArray(document)) {
    // Some services answer with [paging, records].
    const [paging, records]: unknown[] = document;
    const paged = document.length === 2 && isFields(paging) && Array.isArray(records);
    return ofList(paged ? records : document);
  }
  if (!isFields(document) || Object.keys(document).length === 0)
    throw new Problem('table.noRecords');
  const tabular = ofSplit(document) ?? ofColumns(document);
  if (tabular) return tabular;
  const wrapped = longestList(document);
  return wrapped.length > 0
    ? ofList(wrapped)
    : (ofKeyed(document, numberedRows) ?? ofList([document]));
}
