import type { CellValue, Workbook } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXls } from 'hucre/xlsx';
import { strFromU8 } from 'fflate';
import { durationOf } from '../../cells/durations';
import { type Cell, inBatches } from '../../grid';
import type { Archive } from './archive';
import { daysText, isDuration, type Shown, shownAs } from './number-formats';
import type { Findings, Sheet } from './sheet';
import { elementsIn } from './xml';

const DAY = 86_400_000;
/** The library gives a time as a date, this near to day 0 of either system. */
const DAYS_ZERO = [Date.UTC(1899, 11, 31), Date.UTC(1904, 0, 1)];
const LONGEST_DURATION_DAYS = 59;
const UNIX_EPOCH_DAY = 25_569;

/** A date, time or duration as a count of days; nothing for any other value. */
function daysOf(value: CellValue): [days: number, shown: Shown] | undefined {
  if (typeof value === 'string' && value.startsWith('PT')) {
    const duration = durationOf(value);
    return duration && [(duration.seconds * 1000) / DAY, 'time'];
  }
  if (!(value instanceof Date)) return;
  const sinceZero = DAYS_ZERO.map((zero) => (value.getTime() - zero) / DAY).find(
    (days) => days >= 0 && days < LONGEST_DURATION_DAYS,
  );
  return sinceZero === undefined
    ? [value.getTime() / DAY + UNIX_EPOCH_DAY, 'date']
    : [sinceZero, 'time'];
}

function sheetsOf({ sheets }: Workbook, hidden: boolean[]): Sheet[] {
  return sheets.map(({ name, rows, merges = [], cells }, index) => {
    const cellAt = (row: number, column: number, findings: Findings): Cell => {
      const value = rows[row][column] ?? '';
      if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
      const time = daysOf(value);
      if (!time) return typeof value === 'number' ? value : String(value);
      const format = cells?.get(`${row},${column}`)?.style?.numFmt;
      const shown = time[1] === 'time' && shownAs(0, format) === 'duration' ? 'duration' : time[1];
      if (isDuration(time[0], shown)) findings.durationColumns.add(column);
      return daysText(time[0], shown, 1900);
    };
    const batches = (findings: Findings) =>
      inBatches(rows.length, rows[0]?.length ?? 1, (row) =>
        Array.from(rows[row] ?? [], (_, column) => cellAt(row, column, findings)),
      );
    return {
      name,
      hidden: hidden[index] ?? false,
      isEmpty: () => rows.length === 0,
      open: () => ({ merges, totalsRows: [], batches }),
    };
  });
}

// The library does not say which sheets of an .ods or .xls file are hidden.

function hiddenInOds(archive: Archive): boolean[] {
  const xml = strFromU8(archive.read('content.xml') ?? new Uint8Array());
  const styles = /<office:automatic-styles>.*?<\/office:automatic-styles>/s.exec(xml)?.[0];
  const elements = styles ? elementsIn(new TextEncoder().encode(styles)) : [];
  const hiding = elements.flatMap(({ name, attributes }, i) =>
    name === 'table-properties' && attributes.display === 'false'
      ? [elements[i - 1].attributes.name]
      : [],
  );
  return [...xml.matchAll(/<table:table\s[^>]*>/g)].map(([tag]) =>
    hiding.includes(/style-name="([^"]*)"/.exec(tag)?.[1]),
  );
}

/** Each sheet has a BoundSheet8 record: its type and length, an offset, and then its state. */
function hiddenInXls(bytes: Uint8Array, names: string[]): boolean[] {
  let at = 0;
  return names.map(({ length }) => {
    const isRecord = (i: number): boolean =>
      bytes[i + 1] === 0 &&
      bytes[i + 10] === length &&
      bytes[i + 2] === 8 + length * (1 + bytes[i + 11]) &&
      bytes[i + 3] === 0;
    do at = bytes.indexOf(0x85, at + 1);
    while (at >= 0 && !isRecord(at));
    return at >= 0 && (bytes[at + 8] & 3) > 0;
  });
}

export async function odsSheets(archive: Archive): Promise<Sheet[]> {
  return sheetsOf(await readOds(archive.bytes, { readStyles: true }), hiddenInOds(archive));
}

export async function xlsSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const book = await readXls(bytes);
  return sheetsOf(
    book,
    hiddenInXls(
      bytes,
      book.sheets.map(({ name }) => name),
    ),
  );
}
