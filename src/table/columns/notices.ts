import { type Message, message, type MessageKey } from '../../messages/message';
import { type DecimalMark, readLoosely, Spelling } from '../cells/numbers';
import { excerptOf } from '../grid';
import type { CodedColumn, Column } from '../table';
import { type Census, cellsIn, type Form } from './census';
import { namesMoment } from './clocks';
import { type Example, NumberBuilder } from './number-builder';
import { allowedStrays, countOf } from './tally';
import type { Units } from './units';
import type { Wishes } from './wishes';
import type { WordBuilder } from './word-builder';

const MOST_COLUMNS_TOLD = 5;
const MOST_COLUMNS_NAMED = 10;
/** With more units than this, the cells are more likely addresses or codes. */
const MOST_UNITS = 6;

export interface BuiltColumn {
  column: Column;
  builder: NumberBuilder | WordBuilder;
  census: Census;
  units: Units;
  wishes: Wishes;
  /** Its type was not left to its cells. */
  forced: boolean;
  ambiguous: boolean;
  /** It holds codes that could be read as numbers. */
  numerals: boolean;
}

const quote = (text: string): string => excerptOf([text]);
const unitName = ({ meaning, example }: Form): string => meaning?.unit ?? example;

function describe({ text, row, fileRow }: Example, records: boolean): Message {
  const key = records || row === fileRow ? 'table.cell' : 'table.cellInFile';
  return message(key, { value: quote(text), row, fileRow });
}

function aboutNumbers(built: BuiltColumn, builder: NumberBuilder, records: boolean): Message[] {
  const { column, census, units } = built;
  const { count, examples } = builder.typos;
  const notices: Message[] = [];
  if (count > 0) {
    const cells = examples.map((example) => describe(example, records));
    const params = { column: column.name, count, cells };
    const others = units.found.filter(({ index }) => Number.isNaN(units.scales[index]));
    notices.push(
      units.unit && others.length > 0
        ? message('table.otherUnits', {
            ...params,
            unit: units.unit,
            units: others.slice(0, MOST_UNITS).map(unitName),
          })
        : message('table.typos', params),
    );
  }
  const bare = cellsIn([census.bare]);
  if (units.unit && !units.found[0]?.meaning?.symbol && bare > 0) {
    notices.push(
      message('table.unitAssumed', { column: column.name, count: bare, unit: units.unit }),
    );
  }
  return notices;
}

/** Why a column that looks like numbers is not. */
function whyNotNumbers(
  { census, units, wishes, numerals }: BuiltColumn,
  { name: column, type }: CodedColumn,
  builder: WordBuilder,
): Message | undefined {
  if (numerals) {
    const value = census.examples[Spelling.exponentCode] ?? census.examples[Spelling.comma];
    return value ? message('table.codes', { column, value: quote(value) }) : undefined;
  }
  const cells = countOf(units.tally);
  const clocks = census.forms.filter(({ duration }) => duration);
  if (type === 'date') {
    const doubtful = cellsIn(clocks) > cells / 2 && !namesMoment(wishes.surroundings());
    if (!doubtful) return;
    const value = clocks[0].example;
    return message('table.timesOfDay', { column, value, seconds: readLoosely(value).value });
  }
  const { found } = units;
  const allNumbers = cells - cellsIn(census.forms) <= allowedStrays(cells);
  // Single capitals are seats and flats, such as 12A.
  const measured = found.some((form) => !/^[A-Z]$/.test(unitName(form)));
  if (allNumbers && measured && found.length > 1 && found.length <= MOST_UNITS) {
    return message('table.mixedUnits', {
      column,
      units: found.map(unitName),
      unit: unitName(found[0]),
    });
  }
  const word = units.tally[Spelling.other] < cells / 2 ? builder.firstWord() : undefined;
  return word ? message('table.mixedColumn', { column, value: quote(word) }) : undefined;
}

function noticesOf(built: BuiltColumn, records: boolean): Message[] {
  const { column, builder, forced } = built;
  if (builder instanceof NumberBuilder) return aboutNumbers(built, builder, records);
  if (builder.keptNa) return [message('table.naKept', { column: column.name })];
  const [slip] = builder.respelt;
  if (slip) {
    const params = { from: quote(slip.from), to: quote(slip.to), count: builder.respelt.length };
    return [message('table.respelt', { column: column.name, ...params })];
  }
  const why = forced || column.type === 'number' ? null : whyNotNumbers(built, column, builder);
  return why ? [why] : [];
}

/** One notice for all the number columns that have cells of some kind, quoting the first. */
function across(
  columns: BuiltColumn[],
  key: MessageKey,
  records: boolean,
  find: (builder: NumberBuilder, units: Units) => [count: number, first: Example | undefined],
): Message[] {
  let count = 0;
  let first: { column: string; example: Example; mark: DecimalMark } | undefined;
  for (const { column, builder, units } of columns) {
    if (!(builder instanceof NumberBuilder)) continue;
    const [cells, example] = find(builder, units);
    count += cells;
    if (example) first ??= { column: column.name, example, mark: builder.plan };
  }
  if (!first) return [];
  const { column, example, mark } = first;
  const number = readLoosely(example.text, mark).value;
  const cell = describe(example, records);
  return [message(key, { count, column, cell, ...(key === 'table.limits' && { number }) })];
}

function aboutMark(columns: BuiltColumn[], decimal: DecimalMark): Message[] {
  const open = columns.filter(({ ambiguous }) => ambiguous);
  if (open.length === 0) return [];
  const { examples } = open[0].census;
  const value = examples[Spelling.eitherComma] ?? examples[Spelling.eitherPoint];
  return [
    message(decimal === ',' ? 'table.ambiguousComma' : 'table.ambiguousPoint', {
      columns: open.slice(0, MOST_COLUMNS_NAMED).map(({ column }) => column.name),
      value: quote(value),
      withPoint: readLoosely(value, '.').value,
      withComma: readLoosely(value, ',').value,
    }),
  ];
}

/** What happened to cells, kept to a handful of notices however wide the table is. */
export function columnNotices(
  columns: BuiltColumn[],
  decimal: DecimalMark,
  records: boolean,
): { first: Message[]; rest: Message[] } {
  const troubled = columns
    .map((built) => ({ name: built.column.name, notices: noticesOf(built, records) }))
    .filter(({ notices }) => notices.length > 0);
  const rest = troubled.slice(0, MOST_COLUMNS_TOLD).flatMap(({ notices }) => notices);
  const untold = troubled.slice(MOST_COLUMNS_TOLD).map(({ name }) => name);
  if (untold.length > 0) {
    const named = untold.slice(0, MOST_COLUMNS_NAMED);
    rest.push(message('table.moreColumns', { count: untold.length, columns: named }));
  }
  const among =
    (kind: 'flagged' | 'limited'): Parameters<typeof across>[3] =>
    ({ firsts }, units) => [cellsIn(units[kind]), firsts[units[kind][0]?.index]];
  rest.push(
    ...across(columns, 'table.flags', records, among('flagged')),
    ...across(columns, 'table.limits', records, among('limited')),
    ...across(columns, 'table.markers', records, ({ markers }) => [
      markers.count,
      markers.examples[0],
    ]),
  );
  return { first: aboutMark(columns, decimal), rest };
}
