import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook, { readSheet, type Sheet } from 'read-excel-file/universal';
import { Problem } from '../../core/problem';
import { message } from '../../messages/message';
import { dateText, timeText } from '../cells/dates';
import { kindOf } from '../cells/kind';
import { type Cell, type Extent, type Grid, inBatches } from '../grid';
import { checkBytes, checkShape } from '../limits';
import { toCell } from './values';

const HEAD_BYTES = 1 << 20;
const SHEET_PATH = /^xl\/worksheets\/[^/]+\.xml$/;
const PART_PATH = /^xl\/.*\.xml(?:\.rels)?$/;
// Excel counts days from the end of 1899, so a time of day alone falls before this.
const FIRST_DATE = Date.UTC(1899, 11, 31);

/** Digits that a float64 would round stay as text. */
const parseNumber = (text: string): string | number =>
  /^-?\d{16,}$/.test(text) ? text : Number(text);

function sheetCell(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return toCell(value);
  // Fractions of a day land a hair off the second.
  const time = Math.round(value.getTime() / 10) * 10;
  return time < FIRST_DATE ? timeText(time) : dateText(new Date(time));
}

/** Sizes come from the archive's directory, so a refusal unpacks nothing. */
function unpack(bytes: Uint8Array): Unzipped {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  if (!sizes.has('xl/workbook.xml')) {
    const spreadsheet = ['content.xml', 'xl/workbook.bin', 'Index/Document.iwa'];
    if (spreadsheet.some((name) => sizes.has(name))) throw new Problem('table.otherSpreadsheet');
    throw new Problem(sizes.has('[Content_Types].xml') ? 'table.document' : 'table.archive');
  }
  const unpacked = [...sizes].reduce(
    (sum, [name, size]) => sum + (PART_PATH.test(name) ? size : 0),
    0,
  );
  checkBytes(unpacked, 'table.unpacksTooLarge');
  return unzipSync(bytes, { filter: ({ name }) => PART_PATH.test(name) });
}

/** The library fills the whole rectangle up to the furthest cell, however empty it is. */
function checkExtent(xml: string): void {
  let [rows, letters] = [0, ''];
  for (const [, column, row] of xml.matchAll(
    /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g,
  )) {
    rows = Math.max(rows, Number(row));
    if (column.length > letters.length || (column.length === letters.length && column > letters)) {
      letters = column;
    }
  }
  const columns = strToU8(letters).reduce((number, letter) => number * 26 + letter - 64, 0);
  checkShape(rows, columns);
}

/** Each sheet cut to its first rows, so that a large workbook is not parsed to choose a sheet. */
function headOf(sheet: Uint8Array): Uint8Array {
  if (sheet.length <= HEAD_BYTES) return sheet;
  const xml = strFromU8(sheet.subarray(0, HEAD_BYTES));
  const last = [...xml.matchAll(/<\/(\w+:)?row>/g)].at(-1);
  if (!last || xml.includes('sheetData>', last.index)) return sheet;
  const prefix = last[1] ?? '';
  return strToU8(`${xml.slice(0, last.index)}${last[0]}</${prefix}sheetData></${prefix}worksheet>`);
}

/** Stored uncompressed, which also keeps the library from starting workers of its own. */
function repack(parts: Unzipped, take: (sheet: Uint8Array) => Uint8Array): ArrayBuffer {
  const entries = Object.entries(parts).map(([path, part]): [string, Uint8Array] => {
    if (!SHEET_PATH.test(path)) return [path, part];
    const sheet = take(part);
    checkExtent(strFromU8(sheet));
    return [path, sheet];
  });
  return zipSync(Object.fromEntries(entries), { level: 0 }).buffer;
}

/** The first sheet with a fair share of numbers: covers and notes often come before the data. */
function likeliestSheet(sheets: Sheet<string | number>[]): string | undefined {
  const weights = sheets.map(({ data }) => {
    const cells = data.slice(0, 100).flatMap((row) => row.slice(0, 20));
    const kinds = cells.map((cell) => kindOf(sheetCell(cell)));
    const count = (wanted: string): number => kinds.filter((kind) => kind === wanted).length;
    return count('number') + count('text') / 1000;
  });
  const enough = Math.min(20, Math.max(...weights) / 2);
  return sheets[weights.findIndex((weight) => weight >= enough)]?.sheet;
}

async function open(blob: Blob, wanted: string | undefined, extent: Extent): Promise<Grid> {
  const parts = unpack(new Uint8Array(await blob.arrayBuffer()));
  const options = { parseNumber, trim: false };
  // A sheet that holds only a chart comes back without data.
  const heads = (await readWorkbook(repack(parts, headOf), options)).filter(({ data }) => data);
  const sheets = heads.map((head) => head.sheet);
  const sheet = wanted ?? likeliestSheet(heads) ?? '';
  if (!sheets.includes(sheet)) throw new Problem('table.noSuchSheet', { sheet, sheets });

  const cut = Object.entries(parts).some(
    ([path, part]) => SHEET_PATH.test(path) && part.length > HEAD_BYTES,
  );
  const rows =
    cut && extent === 'whole'
      ? await readSheet(
          repack(parts, (whole) => whole),
          sheet,
          options,
        )
      : heads[sheets.indexOf(sheet)].data;
  const others = heads.filter((head) => head.sheet !== sheet && head.data.length > 0).length;
  return {
    format: 'xlsx',
    options: { sheet },
    sheets,
    notices: others > 0 && !wanted ? [message('table.otherSheets', { sheet, count: others })] : [],
    batches: () => inBatches(rows.length, rows[0]?.length ?? 1, (row) => rows[row].map(sheetCell)),
  };
}

export function openXlsx(blob: Blob, sheet: string | undefined, extent: Extent): Promise<Grid> {
  return open(blob, sheet, extent).catch((error: unknown) => {
    throw error instanceof Problem ? error : new Problem('table.damagedWorkbook');
  });
}
