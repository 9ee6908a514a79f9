import { type CategoryInput, type NumberInput, type Source, YEAR_FIRST } from '../inputs';
import { GROUPED, type Numerals, THOUSANDS } from '../numerals';
import type { Dialect } from './dialects';
import { type Branch, caseOf, double } from './expressions';

function textOf(sql: Dialect, cell: string): string {
  return `TRIM(CAST(${cell} AS ${sql.textType}))`;
}

function seconds(sql: Dialect, text: string): string {
  const part = (pattern: string): string =>
    `CAST(${sql.extract(`REPLACE(${text}, ',', '.')`, sql.string(pattern))} AS ${sql.doubleType})`;
  const minutes = `60e0 * COALESCE(${part('([0-9]+):[0-9]+:')}, 0e0) + ${part('([0-9]+):[^:]*$')}`;
  const sign = caseOf('', [[`${text} LIKE '-%'`, '-1e0']], '1e0');
  return `${sign} * (60e0 * (${minutes}) + ${part(':([^:]*)$')})`;
}

/** NULL for a cell of any form that the app did not see. */
function writtenNumber(sql: Dialect, cell: string, numerals: Numerals): string {
  const { ignored, decimal, any, forms, clock } = numerals;
  const text = `TRANSLATE(CAST(${cell} AS ${sql.textType}), ${sql.string(ignored)}, '')`;
  const is = (pattern: string): string => sql.matches(text, sql.string(pattern));
  const numeral = sql.extract(text, sql.string(any));
  const marks = caseOf(
    '',
    [
      [
        sql.matches(numeral, sql.string(GROUPED[decimal])),
        sql.string(decimal + THOUSANDS[decimal]),
      ],
    ],
    sql.string(decimal),
  );
  const factor = caseOf(
    '',
    forms.map(([pattern, size]) => [is(pattern), double(size)]),
  );
  const value = `${factor} * CAST(TRANSLATE(${numeral}, ${marks}, '.') AS ${sql.doubleType})`;
  const branches: Branch[] = clock ? [[is(clock), seconds(sql, text)]] : [];
  // A column that the database holds as numbers shows a decimal point, whatever the file had.
  return caseOf('', [...branches, [sql.isText(cell), value]]);
}

/** NaN and words such as NA are missing. Digits that are no number fail, and are not filled. */
function numberCell(sql: Dialect, cell: string, input: NumberInput): string {
  const { numerals, markers, missing } = input;
  // By way of text, since a column of times has no cast to numbers.
  const source = numerals?.clock ? textOf(sql, cell) : cell;
  const plain = `CAST(${source} AS ${sql.doubleType})`;
  const branches: Branch[] = [
    [
      sql.hasDigit(cell),
      numerals ? `COALESCE(${writtenNumber(sql, cell, numerals)}, ${plain})` : plain,
    ],
  ];
  if (missing.length > 0) {
    const texts = missing.map((text) => sql.string(text)).join(', ');
    branches.unshift([`${textOf(sql, cell)} IN (${texts})`, 'NULL']);
  }
  return markers.reduce(
    (inner, marker) => `NULLIF(${inner}, ${double(marker)})`,
    caseOf('', branches),
  );
}

/** The index of the cell's level. */
function levelCell(sql: Dialect, cell: string, { spellings, caseless }: CategoryInput): string {
  const key = (text: string): string => (caseless ? `LOWER(${text})` : text);
  return caseOf(
    key(textOf(sql, cell)),
    spellings.map(([text, index]) => [key(sql.string(text)), index]),
  );
}

function dateCell(sql: Dialect, cell: string): string {
  const text = textOf(sql, cell);
  const part = (from: number, length: number): string =>
    `SUBSTR(TRANSLATE(${text}, '-/', ''), ${from}, ${length})`;
  const day = `CONCAT(${part(1, 4)}, '-', ${part(5, 2)}, '-', ${part(7, 2)})`;
  const branches: Branch[] = [
    [sql.matches(text, sql.string(YEAR_FIRST)), day],
    [sql.matches(text, "'[0-9]'"), text],
  ];
  return `CAST(${caseOf('', branches)} AS DATE)`;
}

/** A cell's number, date or ID, or the index of its level. NULL if it is missing. */
export function cellValue(sql: Dialect, row: string, source: Source): string {
  const cell = sql.cell(row, source.column);
  switch (source.type) {
    case 'number':
      return numberCell(sql, cell, source);
    case 'category':
      return levelCell(sql, cell, source);
    case 'date':
      return dateCell(sql, cell);
    case 'id': {
      const missing = source.missing.map((text) => sql.string(text)).join(', ');
      return caseOf('', [[`LOWER(${textOf(sql, cell)}) NOT IN (${missing})`, cell]]);
    }
  }
}
