import { Problem } from '../../../core/problem';
import { type Message, message } from '../../../messages/message';
import { kindOf } from '../../cells/kind';
import { type Batch, type Cell, type Declaration, type Grid, isBlank } from '../../grid';
import type { ReadOptions } from '../../source';

/** Rows and columns count from 0, and both ends are included. */
export interface Range {
  startRow: number;
  startCol: number;
  endRow: number;
  endCol: number;
}

/** What reading a sheet has met so far. */
export interface Findings {
  durationColumns: Set<number>;
  hiddenRows: number;
  emptyFormulas: number;
}

/** A sheet of any kind of workbook. */
export interface OpenSheet {
  merges: Range[];
  /** From 1. */
  totalsRows: number[];
  /** Rows may be ragged, and have holes. Starts from the top at each call. */
  batches(findings: Findings): Iterable<Batch>;
}

export interface Sheet {
  name: string;
  hidden: boolean;
  open(): OpenSheet;
  isEmpty(): boolean;
}

const HEAD_ROWS = 1000;
/** Past this many empty columns, a cell is no part of the table. */
const WIDEST_GAP = 50;
/** A sheet is judged by this corner of it, and this many numbers there make it data. */
const CORNER = { rows: 100, columns: 20, numbers: 20 };

const noFindings = (): Findings => ({
  durationColumns: new Set(),
  hiddenRows: 0,
  emptyFormulas: 0,
});

/** Its first rows that hold something. */
function headOf(sheet: OpenSheet, count: number, findings = noFindings()): Cell[][] {
  const head: Cell[][] = [];
  for (const { rows } of sheet.batches(findings)) {
    for (const row of rows) if (!row.every(isBlank) && head.push(row) === count) return head;
  }
  return head;
}

function weightOf(sheet: OpenSheet): number {
  const cells = headOf(sheet, CORNER.rows).flatMap((row) => row.slice(0, CORNER.columns));
  const kinds = cells.map((cell) => kindOf(cell));
  const count = (wanted: string): number => kinds.filter((kind) => kind === wanted).length;
  return count('number') + count('text') / 1000;
}

/** The first sheet with a fair share of numbers: covers and notes often come before the data. */
function likeliest(sheets: Sheet[]): [Sheet, OpenSheet] {
  const weights: number[] = [];
  for (const sheet of sheets) {
    const opened = sheet.open();
    if (weights[weights.push(weightOf(opened)) - 1] >= CORNER.numbers) return [sheet, opened];
  }
  const sheet = sheets[weights.findIndex((weight) => weight >= Math.max(...weights) / 2)];
  return [sheet, sheet.open()];
}

function widthOf(head: Cell[][]): number {
  const used = new Set<number>();
  for (const row of head) row.forEach((cell, column) => isBlank(cell) || used.add(column));
  const columns = [...used].toSorted((a, b) => a - b);
  return (columns.find((column, i) => !(columns[i + 1] - column <= WIDEST_GAP)) ?? -1) + 1;
}

/** A cell merged down several rows belongs to each. One merged across stays in its first column. */
function mergeFiller(merges: Range[]): (row: Cell[], index: number) => void {
  const waiting = merges
    .filter(({ startRow, endRow }) => endRow > startRow)
    .toSorted((a, b) => b.startRow - a.startRow);
  let active: { range: Range; cell: Cell }[] = [];
  return (row, index) => {
    if (active.length > 0) active = active.filter(({ range }) => range.endRow >= index);
    // Blank rows stay blank, so that a tall title is one row.
    if (active.length > 0 && !row.every(isBlank)) {
      for (const { range, cell } of active) row[range.startCol] = cell;
    }
    for (let range = waiting.at(-1); range && range.startRow <= index; range = waiting.at(-1)) {
      waiting.pop();
      if (range.startCol < row.length) active.push({ range, cell: row[range.startCol] });
    }
  };
}

function noticesOf({ hiddenRows, emptyFormulas }: Findings, outside: number): Message[] {
  const counts = [
    ['table.hiddenRows', hiddenRows],
    ['table.emptyFormulas', emptyFormulas],
    ['table.cellsOutside', outside],
  ] as const;
  return counts.filter(([, count]) => count > 0).map(([key, count]) => message(key, { count }));
}

export function gridOfSheets(sheets: Sheet[], { sheet: wanted, firstRelease }: ReadOptions): Grid {
  const names = sheets.map(({ name }) => name);
  const chosen = sheets.find(({ name }) => name === wanted);
  if (wanted !== undefined && !chosen) {
    throw new Problem('table.noSuchSheet', { sheet: wanted, sheets: names });
  }
  const filled = sheets.filter((sheet) => !sheet.isEmpty());
  const visible = filled.filter(({ hidden }) => !hidden);
  if (!chosen && filled.length === 0) throw new Problem('table.noRecords');
  const [sheet, opened] = chosen
    ? [chosen, chosen.open()]
    : likeliest(visible.length > 0 && !firstRelease ? visible : filled);
  const inHead = noFindings();
  const width = widthOf(headOf(opened, HEAD_ROWS, inHead));
  const others = filled.length - 1;
  const aboutSheets =
    others > 0 && !chosen
      ? [message('table.otherSheets', { sheet: sheet.name, count: others })]
      : [];

  const grid: Grid = {
    format: 'xlsx',
    options: { sheet: sheet.name },
    sheets: names,
    hiddenSheets: sheets.filter(({ hidden }) => hidden).map(({ name }) => name),
    declarations: new Map(
      [...inHead.durationColumns].map((column): [number, Declaration] => [
        column,
        { type: 'number' },
      ]),
    ),
    totalsRows:
      opened.totalsRows.length > 0 && !firstRelease ? new Set(opened.totalsRows) : undefined,
    notices: aboutSheets,
    *batches() {
      const findings = noFindings();
      const fillMerges = mergeFiller(firstRelease ? [] : opened.merges);
      let [index, outside] = [0, 0];
      const squared = (ragged: Cell[]): Cell[] => {
        if (ragged.length === 0) return (index++, ragged);
        const row: Cell[] = [];
        for (let column = 0; column < width; column++) row.push(ragged[column] ?? '');
        if (ragged.length > width)
          outside += ragged.slice(width).filter((cell) => !isBlank(cell)).length;
        fillMerges(row, index++);
        return row;
      };
      for (const { rows, share } of opened.batches(findings))
        yield { rows: rows.map(squared), share };
      grid.notices = [...aboutSheets, ...noticesOf(findings, outside)];
    },
  };
  return grid;
}
