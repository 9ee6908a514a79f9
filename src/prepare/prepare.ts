import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import { message, type Message } from '../messages/message';
import type { Column, Table } from '../table/table';
import { columnFinder, shortList } from './columns';
import { fitFeatures } from './fit-features';
import { knownLabels } from './known-labels';
import type { ColumnRole, FeatureSettings, MissingRule, Prepared } from './prepared';
import { defaultRoles, titleColumnOf } from './roles';
import { countGaps, rowsWithGaps } from './rows';
import { scaleRows } from './transform';

/** Stands in for a row's count of gaps once it is omitted. */
const OMITTED = -1;

export async function prepare(
  table: Table,
  settings: FeatureSettings,
  pace: Pace,
): Promise<Prepared> {
  const { columns, label, logged } = chooseColumns(table, settings);
  const omit = [...new Set(settings.omit)].sort((a, b) => a - b);

  const gaps = await countGaps(table.rows, columns, pace);
  for (const row of omit) {
    if (!(row - 1 in gaps)) throw new Problem('features.unknownRow', { row, rows: table.rows });
    gaps[row - 1] = OMITTED;
  }
  const offered = table.rows - omit.length;
  const complete = rowsWithGaps(gaps, 0, 0);
  const incomplete = offered - complete.length;
  const partial = incomplete && rowsWithGaps(gaps, 1, columns.length - 1).length;
  const missing = settings.missing ?? defaultMissingRule(offered, incomplete, partial);
  const tableRows = missing === 'drop' ? complete : rowsWithGaps(gaps, 0, Infinity);
  if (tableRows.length === 0 && table.rows > 0) {
    throw new Problem(offered === 0 ? 'features.allOmitted' : 'features.noCompleteRows');
  }

  const resolved = {
    columns: columns.map(({ name }) => name),
    label: label?.name ?? '',
    scale: settings.scale,
    missing,
    log: logged.map(({ name }) => name),
    omit,
  };
  const features = await fitFeatures(columns, tableRows, resolved, pace);

  const notices: Message[] = [];
  if (incomplete > 0) {
    const onlyNumbers = columns.every((column) => column.type === 'number' || column.missing === 0);
    const filled = onlyNumbers ? 'features.filled' : 'features.filledLevels';
    notices.push(message(missing === 'drop' ? 'features.dropped' : filled, { count: incomplete }));
  }
  if (omit.length > 0) notices.push(message('features.omitted', { count: omit.length }));

  const byName = new Map(columns.map((column) => [column.name, column]));
  const sources = features.map(({ column }) => byName.get(column)!);
  return {
    matrix: await scaleRows(sources, features, tableRows, pace),
    features,
    tableRows,
    roles: rolesOf(table, new Set(columns), label),
    known: label ? await knownLabels(label, tableRows, pace) : null,
    titleColumn: titleColumnOf(table),
    resolved,
    notices,
  };
}

/** Rows with no values at all are no loss, unless they are most of the table. */
function defaultMissingRule(rows: number, incomplete: number, partial: number): MissingRule {
  return partial > rows / 4 || incomplete > rows / 2 ? 'median' : 'drop';
}

/** A column that the settings name wins over a default; one named for both roles is the label. */
function chooseColumns(
  table: Table,
  settings: FeatureSettings,
): { columns: Column[]; label: Column | undefined; logged: Column[] } {
  const find = columnFinder(table);
  const named = (parameter: string, names: string[]): Column[] =>
    names.map((name) => {
      const column = find(name);
      if (column) return column;
      const columns = shortList(table.columns.map((each) => each.name));
      throw new Problem('features.unknownColumn', { parameter, name, columns });
    });
  const defaults = defaultRoles(table);
  const byDefault = (role: ColumnRole['role']): Column[] =>
    table.columns.filter((_, index) => defaults[index].role === role);

  const wanted = new Set(
    settings.columns ? named('column', settings.columns) : byDefault('feature'),
  );
  const [label] =
    settings.label === null
      ? byDefault('label').filter((column) => !wanted.has(column))
      : named('label', settings.label === '' ? [] : [settings.label]);
  const columns = table.columns.filter((column) => wanted.has(column) && column !== label);
  if (columns.length === 0) {
    throw settings.columns || wanted.size > 0
      ? new Problem('features.noneChosen')
      : nothingToCluster(table);
  }
  const empty = columns.find((column) => table.rows > 0 && column.missing === table.rows);
  if (empty) throw new Problem('features.emptyColumn', { column: empty.name });

  const log = new Set(named('log', settings.log));
  const logged = columns.filter((column) => column.type === 'number' && log.has(column));
  return { columns, label, logged };
}

function nothingToCluster(table: Table): Problem {
  const rejected = defaultRoles(table).flatMap(({ reason }, index) => {
    const { type, name } = table.columns[index];
    return type === 'number' && reason
      ? message('features.columnWithReason', { column: name, reason })
      : [];
  });
  if (rejected.length === 0) return new Problem('features.noNumberColumns');
  return new Problem('features.noMeasurements', { columns: shortList(rejected) });
}

function rolesOf(table: Table, features: Set<Column>, label: Column | undefined): ColumnRole[] {
  return defaultRoles(table).map(({ reason }, index) => {
    const column = table.columns[index];
    if (features.has(column)) return { role: 'feature' };
    return { role: column === label ? 'label' : 'ignored', reason };
  });
}
