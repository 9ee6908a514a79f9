import { type Message, message } from '../../messages/message';
import { Spelling } from '../cells/numbers';
import { excerptOf } from '../grid';
import { NumberBuilder, type Strays } from './number-builder';
import { countOf, type Tally } from './tally';
import type { WordBuilder } from './word-builder';

const MOST_COLUMNS_TOLD = 5;

interface BuiltColumn {
  name: string;
  builder: NumberBuilder | WordBuilder;
  tally: Tally;
  /** The user chose its type. */
  forced: boolean;
}

function describe({ examples }: Strays, records: boolean): Message[] {
  return examples.map(({ text, row, fileRow }) =>
    message(records || row === fileRow ? 'table.cell' : 'table.cellInFile', {
      value: excerptOf([text]),
      row,
      fileRow,
    }),
  );
}

function noticesOf(
  { name: column, builder, tally, forced }: BuiltColumn,
  records: boolean,
): Message[] {
  if (builder instanceof NumberBuilder) {
    const { count } = builder.typos;
    const cells = describe(builder.typos, records);
    return count > 0 ? [message('table.typos', { column, count, cells })] : [];
  }
  const [slip] = builder.respelt;
  if (slip) {
    const [from, to] = [excerptOf([slip.from]), excerptOf([slip.to])];
    return [message('table.respelt', { column, from, to, count: builder.respelt.length })];
  }
  const mostlyNumbers = tally[Spelling.other] < countOf(tally) / 2;
  const word = mostlyNumbers && !forced ? builder.firstWord() : undefined;
  return word ? [message('table.mixedColumn', { column, value: excerptOf([word]) })] : [];
}

/** What happened to cells, kept to a handful of notices however wide the table is. */
export function columnNotices(columns: BuiltColumn[], records: boolean): Message[] {
  const troubled = columns.filter((column) => noticesOf(column, records).length > 0);
  const notices = troubled
    .slice(0, MOST_COLUMNS_TOLD)
    .flatMap((column) => noticesOf(column, records));
  const untold = troubled.slice(MOST_COLUMNS_TOLD).map(({ name }) => name);
  if (untold.length > 0) {
    notices.push(
      message('table.moreColumns', { count: untold.length, columns: untold.slice(0, 10) }),
    );
  }

  const marked = columns.flatMap(({ name, builder }) =>
    builder instanceof NumberBuilder && builder.markers.count > 0
      ? [{ name, ...builder.markers }]
      : [],
  );
  if (marked.length > 0) {
    const count = marked.reduce((sum, strays) => sum + strays.count, 0);
    const [cell] = describe(marked[0], records);
    notices.push(message('table.markers', { count, column: marked[0].name, cell }));
  }
  return notices;
}
