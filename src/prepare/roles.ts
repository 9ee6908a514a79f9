import { message } from '../messages/message';
import type { Column, Table } from '../table/table';
import { cached } from './columns';
import { isAscending, wholeRange, whyNotMeasured, wordsOf, type NotMeasured } from './not-measured';
import type { ColumnRole } from './prepared';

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

type Reason = NotMeasured | 'label' | 'empty' | 'mostlyEmpty' | 'category' | 'text';

const reasonsOf = cached((table: Table): (Reason | null)[] => {
  const reasons = table.columns.map((column) => whyNotFeature(table, column));
  if (reasons.includes(null)) return reasons;
  // With nothing else to cluster, a doubtful column is better than a refusal.
  return reasons.map((reason) => (reason === 'constant' || reason === 'rowNumber' ? null : reason));
});

/** One per column. */
export const defaultRoles = cached((table: Table): ColumnRole[] => {
  const reasons = reasonsOf(table);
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
});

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
  if (!wholeRange(column.values)) return Infinity;
  const seen = new Set<number>();
  for (const value of column.values) {
    if (!Number.isNaN(value) && seen.add(value).size > MAX_LABELS) return Infinity;
  }
  return seen.size;
}
