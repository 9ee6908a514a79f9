import { type Message, message } from '../../messages/message';
import { addedColumns } from '../added-columns';
import { idOf, inputsOf, type Summed, totalsOf } from '../inputs';
import type { CompactModel } from '../model';
import { cellValue } from './cells';
import { DIALECTS, type Dialect, type SqlDialect } from './dialects';
import { caseOf, numbered, type Step } from './expressions';
import { fillingStep, scalingSteps } from './features';
import { ruleSql } from './rules';

const ROW = 'clusterlens_row';

export interface Query {
  text: string;
  /** The limits of the engine that the query passes. */
  warnings: Message[];
}

function limitsPassed(sql: Dialect, text: string, columns: number): Message[] {
  const { title: engine, mostCharacters = Infinity, mostColumns = Infinity } = sql;
  const warnings: Message[] = [];
  if (text.length > mostCharacters) {
    warnings.push(
      message('export.sql.tooLong', { engine, size: text.length, limit: mostCharacters }),
    );
  }
  if (columns > mostColumns) {
    warnings.push(message('export.sql.tooWide', { engine, size: columns, limit: mostColumns }));
  }
  return warnings;
}

function totalOf(sql: Dialect, { as, until }: Summed, cell: string): string {
  const exact = (value: string): string => `CAST(${value} AS ${sql.doubleType})`;
  switch (as) {
    case 'count':
      return exact('COUNT(*)');
    case 'sum':
      return `SUM(${cell})`;
    case 'mean':
      return `SUM(${cell}) / NULLIF(COUNT(${cell}), 0)`;
    // A table's rows have no order, but this column is the same throughout an ID.
    case 'first':
      return `MIN(${cell})`;
    case 'daysSince':
      return exact(sql.daysBetween(`MAX(${cell})`, `DATE ${sql.string(until!)}`));
  }
}

/** Steps that end in the inputs `c0`, `c1`… and in `original`, which is the row or its ID. */
function cellSteps(sql: Dialect, model: CompactModel): Step[] {
  const { groups } = model;
  if (!groups) {
    const cells = inputsOf(model).map((input) => cellValue(sql, ROW, input));
    return [{ title: 'cells', columns: [[sql.pack(ROW), 'original'], ...numbered('c', cells)] }];
  }
  const totals = totalsOf(model, groups);
  const cells = totals.flatMap(({ source }, at): Step['columns'] =>
    source ? [[cellValue(sql, ROW, source), `r${at}`]] : [],
  );
  const values = totals.map((total, at) => totalOf(sql, total, `r${at}`));
  return [
    { title: 'cells', columns: [[cellValue(sql, ROW, idOf(model, groups)), 'original'], ...cells] },
    {
      title: 'totals',
      columns: [['original', 'original'], ...numbered('c', values)],
      ending: '\n  WHERE original IS NOT NULL\n  GROUP BY original',
    },
  ];
}

/**
 * A query that returns the rows of a table, or for a model with groups its IDs, with their cluster and its name. `columnNames` are the
 * table's, so that the added columns get names of their own. Dots in `table` part schema from name.
 * No users' text goes in a comment.
 */
export function sqlQuery(
  model: CompactModel,
  dialect: SqlDialect,
  columnNames: string[],
  table = '',
): Query {
  const sql = DIALECTS[dialect];
  const path = table
    .split('.')
    .map((part) => part.trim())
    .filter(Boolean);
  const inputs = inputsOf(model);
  const { steps: ruleSteps, cluster, probability } = ruleSql(model.rule);
  const ifKept = (value: string): string => caseOf('', [['kept', value]]);
  const found: Step['columns'] = [[ifKept(cluster), 'found']];
  if (probability) found.push([ifKept(probability), 'probability']);

  const carrying = (names: string[], { title, columns }: Step): Step => ({
    title,
    columns: [...names.map((name): [string, string] => [name, name]), ...columns],
  });
  const steps: Step[] = [
    ...cellSteps(sql, model),
    carrying(['original'], fillingStep(model, inputs)),
    ...[...scalingSteps(sql, model, inputs), ...ruleSteps].map((step) =>
      carrying(['original', 'kept'], step),
    ),
    carrying(['original'], { title: 'assigned', columns: found }),
  ];
  let from = `${path.length > 0 ? sql.table(path) : 'your_table'} AS ${ROW}`;
  const definitions = steps.map(({ title, columns, ending = '' }) => {
    const list = columns.map(([value, name]) => (value === name ? name : `${value} AS ${name}`));
    const text = `clusterlens_${title} AS (\n  SELECT\n    ${list.join(',\n    ')}\n  FROM ${from}${ending}${sql.fence}\n)`;
    from = `clusterlens_${title}`;
    return text;
  });

  const named = caseOf(
    'found',
    model.names.map((name, index) => [index, sql.string(name)]),
  );
  const values = ['found', named, 'probability'];
  const id = model.groups?.column;
  const own = id === undefined ? columnNames : [id];
  const added = addedColumns(own, probability ? 'probability' : undefined).map(
    (name, j): [string, string] => [values[j], name],
  );
  const selected =
    id === undefined
      ? [sql.unpack('original'), ...sql.named(added)]
      : sql.named([['original', id], ...added]);
  const text = `-- Made by Clusterlens for ${sql.title}.${path.length > 0 ? '' : ' Replace your_table with the name of your table.'}
-- Each ${id === undefined ? 'row' : 'ID'} gets its cluster, or NULL if it lacks values that are needed.
WITH ${definitions.join(',\n')}
SELECT
  ${selected.join(',\n  ')}
FROM ${from};
`;
  const widest = Math.max(...steps.map(({ columns }) => columns.length));
  return { text, warnings: limitsPassed(sql, text, widest) };
}
