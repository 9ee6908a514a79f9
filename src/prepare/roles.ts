import { message } from '../messages/message';
import { wordsOf } from '../table/cells/words';
import type { Column, Table } from '../table/table';
import { type Bookkeeping, isSurveyColumn, whyBookkeeping } from './bookkeeping';
import { cached, distinctUpTo } from './columns';
import { groupsOf } from './groups';
import { ID, isAscending, type NotMeasured, wholeRange, whyNotMeasured } from './not-measured';
import { answerOrders } from './orders';
import { findPlaces } from './places';
import type { ColumnRole } from './prepared';
import { summarise } from './summary';

export const MAX_LABELS = 1000;

/** The likeliest first. `cluster` is the column that exported rows gain. */
const LABEL_NAMES = [
  'label',
  'labels',
  'class',
  'class label',
  'target',
  'species',
  '标签',
  '类别',
  'cluster',
];
const TITLE_NAME = /\b(name|title)$|名称|姓名/;
const FEW_LABELS = 20;
const ROWS_PER_LABEL = 5;

/** Categories are clustered by default when they outnumber the measurements and are this many. */
const LEAST_CATEGORIES = 3;
const FEW_LEVELS = 20;
/** With fewer measurements than this, rankings may be what the table is about. */
const ENOUGH_MEASUREMENTS = 3;

export type Reason =
  | NotMeasured
  | Bookkeeping
  | 'label'
  | 'empty'
  | 'mostlyEmpty'
  | 'category'
  | 'text'
  | 'spareTotal';

type Reasons = (Reason | null)[];

/** With nothing else to cluster, a doubtful column is better than a refusal. */
function orDoubtful(reasons: Reasons): Reasons {
  if (reasons.includes(null)) return reasons;
  return reasons.map((reason) => (reason === 'constant' || reason === 'rowNumber' ? null : reason));
}

/** What each column shows at first sight, by its own name and values. */
const plainReasons = cached((table: Table): Reasons =>
  table.columns.map((column) => whyNotFeature(table, column)),
);

/** Why each column is no feature by default, or null where it is one. */
export const reasonsOf = cached((table: Table): Reasons => {
  const plain = plainReasons(table);
  const reasons = table.columns.map((column, index) => lookCloser(table, column, plain[index]));
  const having = (reason: Reason | null): Column[] =>
    table.columns.filter((_, index) => reasons[index] === reason);
  const measured = having(null);
  const categories = having('category').filter(isPlainCategory);
  const mostlyCategories =
    categories.length > measured.length &&
    categories.length >= (measured.length > 0 ? LEAST_CATEGORIES : 2) &&
    !findPlaces(measured);
  const ranks = having('rank');
  const mostlyRanks = ranks.length > ENOUGH_MEASUREMENTS * measured.length;
  // A ranking in a larger field than these rows says something that the table does not.
  const informs = (column: Column): boolean =>
    measured.length < ENOUGH_MEASUREMENTS && summarise(column).max! > table.rows;
  const added = new Set([
    ...(mostlyCategories ? categories : []),
    ...(mostlyRanks ? ranks : ranks.filter(informs)),
  ]);
  return orDoubtful(reasons.map((reason, at) => (added.has(table.columns[at]) ? null : reason)));
});

function lookCloser(table: Table, column: Column, plain: Reason | null): Reason | null {
  const groups = groupsOf(table);
  if (groups?.column === column.name || column.declared === 'index') return 'id';
  const total = groups?.totals.find(({ name }) => name === column.name);
  if (total?.spare) return 'spareTotal';
  if (plain === 'label' || plain === 'empty') return plain;
  if (column.declared === 'class' && labelCount(column) <= MAX_LABELS) return 'label';
  if (isSurveyColumn(table, column)) return 'survey';
  if (plain !== 'mostlyEmpty' && answerOrders(table).has(column.name)) return null;
  if (plain !== null || column.type !== 'number' || (total && total.as !== 'first')) return plain;
  return whyBookkeeping(table, column);
}

function isPlainCategory(column: Column): boolean {
  const count = labelCount(column);
  return count > 1 && count <= FEW_LEVELS && !ID.test(wordsOf(column.name));
}

/** One per column. */
export const defaultRoles = cached((table: Table) => rolesFor(table, reasonsOf(table)));

/** The roles that version 0.1 gave, which work that it stored does not spell out. */
export function storedRoles(table: Table): ColumnRole[] {
  return rolesFor(table, orDoubtful(plainReasons(table)));
}

function rolesFor(table: Table, reasons: Reasons): ColumnRole[] {
  const rank = ({ name }: Column): number => LABEL_NAMES.indexOf(wordsOf(name));
  // Of two unnamed candidates, the last column is the likelier.
  const [label] = table.columns
    .filter((_, index) => reasons[index] === 'label')
    .reverse()
    .sort((a, b) => rank(a) - rank(b));
  return reasons.map((reason, index) => {
    if (reason === null) return { role: 'feature' };
    const role = table.columns[index] === label ? 'label' : 'ignored';
    return { role, reason: message(`features.reason.${reason}`) };
  });
}

/** The column that tells rows apart best: names before IDs. */
export function titleColumnOf(table: Table): string | null {
  const texts = table.columns.filter(
    (column) =>
      (column.type === 'text' || column.type === 'category') &&
      column.levels.length > table.rows / 2,
  );
  const reasons = reasonsOf(table);
  const title =
    texts.find(({ name }) => TITLE_NAME.test(wordsOf(name))) ??
    texts.find((column) => column === table.columns[0]) ??
    table.columns.find((_, index) => reasons[index] === 'id') ??
    texts[0];
  return title?.name ?? null;
}

function whyNotFeature(table: Table, column: Column): Reason | null {
  if (table.rows > 0 && column.missing === table.rows) return 'empty';
  if (isPlainlyLabel(table, column)) return 'label';
  if (column.missing > table.rows / 2) return 'mostlyEmpty';
  return column.type === 'number' ? whyNotMeasured(table, column) : column.type;
}

function isPlainlyLabel({ rows, columns }: Table, column: Column): boolean {
  if (columns.length === 1 || column.type === 'date') return false;
  if (LABEL_NAMES.includes(wordsOf(column.name))) {
    const count = labelCount(column);
    if (column.type === 'category') return count <= MAX_LABELS;
    return count < rows && count <= Math.max(FEW_LABELS, rows / ROWS_PER_LABEL);
  }

  const atAnEnd = column === columns[0] || column === columns.at(-1);
  if (!atAnEnd || columns.some(({ named }) => named)) return false;
  const count = labelCount(column);
  if (count < 2 || count > Math.min(FEW_LABELS, rows / ROWS_PER_LABEL)) return false;
  if (column.type !== 'number') return column === columns.at(-1);
  // Classes are numbered closely, as 1, 2, 3 or -1, 1; sorted measurements need not be.
  const { values } = column;
  return isAscending(values) && values[0] <= 1 && values[rows - 1] - values[0] <= count;
}

/** Infinite for fractions, and for too many values to be labels. */
function labelCount(column: Column): number {
  if (column.type !== 'number') {
    return column.levels.length > MAX_LABELS ? Infinity : column.levels.length;
  }
  return wholeRange(column.values) ? distinctUpTo(column.values, MAX_LABELS) : Infinity;
}
