import type { Pace } from '../../core/pace';
import { type Message, message, type MessageKey } from '../../messages/message';
import { isValue } from '../cells/kind';
import { elementsOf } from '../cells/lists';
import { tidy } from '../cells/missing';
import { type Cell, countFilled, excerptOf, type Grid, isBlank, textOf } from '../grid';
import { checkShape } from '../limits';
import type { Layout } from './layout';
import { fitOf, startsComment } from './profile';

const TOTAL =
  /^\s*(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|mean|合计|总计|合計|總計|小计|平均值?)\s*[:：]?\s*$/i;
const NOTE =
  /^\s*(?:[*†©#]|```|\(\d+ rows|(?:sources?|notes?)\b|注|(?:数据|资料)?来源)|[:：] |(?:\S+ +){5}/i;
const LONGEST_FOOTER = 100;

const firstText = (row: Cell[]): string =>
  textOf(row.find((cell) => !isBlank(cell)) ?? '').slice(0, 200);
const isTotal = (row: Cell[]): boolean => TOTAL.test(firstText(row));
const readsLikeNote = (row: Cell[]): boolean => NOTE.test(firstText(row));

/** Data rows, each with one cell for each of the table's columns. */
export interface DataRows {
  rows: Cell[][];
  /** Each row's number in the file, from 1. */
  fileRows: number[];
}

/** Sorts the rows below the header into data and the rest, keeping count of the rest. */
class RowSorter {
  private out: DataRows = { rows: [], fileRows: [] };
  /** Rows that are a footer unless more data follows. */
  private held: [row: Cell[], fileRow: number][] = [];
  private readonly findings = new Map<MessageKey, { count: number; row: number; text: string }>();
  private readonly header: Cell[];
  private readonly asWritten: boolean;
  private readonly hasValues: boolean;
  private readonly dataIsWordy: boolean;
  private taken = 0;
  private afterBlank = false;
  private totalsAreData = false;

  constructor(
    private readonly grid: Grid,
    private readonly layout: Layout,
  ) {
    const { fields, sample, headerRow, width, profile } = layout;
    this.header = sample[headerRow - 1] ?? [];
    this.asWritten = fields.length === width && fields.every(({ elements }) => elements === 0);
    this.hasValues = profile.kinds.some(isValue);
    const full = profile.rows.filter((row) => fitOf(row, profile).fits > 0);
    this.dataIsWordy = full.filter(readsLikeNote).length > full.length / 3;
  }

  add(row: Cell[], fileRow: number): void {
    if (!this.grid.records && !this.isPlainlyData(row)) {
      if (row.every(isBlank)) {
        this.afterBlank = true;
        return;
      }
      if (this.isComment(row)) return this.note('table.commentRows', row, fileRow);
      if (this.repeatsHeader(row)) return this.note('table.repeatedHeaders', row, fileRow);
      if (this.taken > 0 && this.held.length < LONGEST_FOOTER && this.isFooter(row)) {
        this.held.push([row, fileRow]);
        return;
      }
    }
    if (this.held.length > 0) {
      // "Average" with data after it is a rating, here and in the last row too.
      this.totalsAreData ||= this.held.some(([cells]) => isTotal(cells));
      for (const held of this.held.splice(0)) this.take(...held);
    }
    this.afterBlank = false;
    this.take(row, fileRow);
  }

  drain(): DataRows {
    checkShape(this.taken, this.layout.headings.length);
    const { out } = this;
    this.out = { rows: [], fileRows: [] };
    return out;
  }

  finish(): Message[] {
    for (const held of this.held) this.note('table.footerRows', ...held);
    return [...this.findings].map(([key, params]) => message(key, params));
  }

  /** The quick test that most rows of most files pass. */
  private isPlainlyData(row: Cell[]): boolean {
    const first = row[0];
    if (row.length !== this.layout.width || first === this.header[0] || this.afterBlank)
      return false;
    // Minus, point, slash or digit.
    return typeof first === 'string'
      ? first.charCodeAt(0) >= 45 && first.charCodeAt(0) <= 57
      : true;
  }

  private isComment(row: Cell[]): boolean {
    const marked = startsComment(row);
    if (!marked && !/^#(?!N\/A)\p{L}/u.test(textOf(row[0]))) return false;
    const { profile, width } = this.layout;
    const { fits, clashes } = fitOf(row, profile);
    // "% change" and "#winning" can begin a row of data.
    if (!marked) return row.length !== width && fits === 0;
    return row.length !== width || countFilled(row) === 1 || clashes > 0;
  }

  private repeatsHeader(row: Cell[]): boolean {
    const { header } = this;
    if (!this.hasValues || row.length !== header.length) return false;
    const same = row.every((cell, i) => tidy(textOf(cell)) === tidy(textOf(header[i])));
    return same && fitOf(row, this.layout.profile).clashes > 0;
  }

  private isFooter(row: Cell[]): boolean {
    const { profile, width, fields } = this.layout;
    if (isTotal(row)) return this.hasValues && this.taken > 1 && !this.totalsAreData;
    const filled = countFilled(row);
    if (filled > Math.max(2, profile.filled / 2)) return false;
    const { fits, clashes } = fitOf(row, profile);
    const worded = readsLikeNote(row) && !this.dataIsWordy;
    if (fields.length === 1) return clashes > 0 && (worded || this.afterBlank);
    if (filled >= profile.filled) return fits === 0 && clashes > 0 && worded;
    if (fits > 0) return this.afterBlank && (worded || clashes > 0);
    // A last row with a name and no values is still a row.
    const alone = row.length === 1 && width > 1 && this.hasValues;
    return this.afterBlank || (worded && this.hasValues) || alone || (clashes > 0 && filled === 1);
  }

  private take(written: Cell[], fileRow: number): void {
    const row = written.length === this.layout.width ? written : this.fitWidth(written, fileRow);
    this.out.rows.push(this.asWritten ? row : this.spread(row, fileRow));
    this.out.fileRows.push(fileRow);
    this.taken++;
  }

  private fitWidth(row: Cell[], fileRow: number): Cell[] {
    const { width, fields } = this.layout;
    const used = (fields.at(-1)?.index ?? 0) + 1;
    if (row.length < width) {
      if (row.length < used) this.note('table.shortRows', row, fileRow);
      return row.concat(Array<Cell>(width - row.length).fill(''));
    }
    const { separator = ' ' } = this.grid.options;
    if (row.slice(width).every(isBlank)) return row.slice(0, width);
    // Extra tabs that only line the columns up.
    if (separator === '\t' && countFilled(row) === width)
      return row.filter((cell) => !isBlank(cell));
    this.note('table.longRows', row, fileRow);
    return this.joinSurplus(row, used, separator).concat(Array<Cell>(width - used).fill(''));
  }

  /** Surplus cells go back together, so that none is lost: in the text that was split, or last. */
  private joinSurplus(row: Cell[], used: number, separator: string): Cell[] {
    const { profile, width } = this.layout;
    const joinAt = (column: number): Cell[] => {
      const end = column + 1 + row.length - width;
      return [
        ...row.slice(0, column),
        row.slice(column, end).map(textOf).join(separator),
        ...row.slice(end, row.length - width + used),
      ];
    };
    const texts = profile.kinds.flatMap((kind, column) => (kind === 'text' ? [column] : []));
    const shifted = fitOf(row, profile).clashes > 0;
    const mended =
      shifted &&
      texts
        .slice(0, 20)
        .map(joinAt)
        .findLast((cells) => fitOf(cells, profile).clashes === 0);
    return (
      mended || [
        ...row.slice(0, used - 1),
        row
          .slice(used - 1)
          .map(textOf)
          .join(separator),
      ]
    );
  }

  /** Drops the margins, and gives each element of a list its own cell. */
  private spread(row: Cell[], fileRow: number): Cell[] {
    const cells: Cell[] = [];
    for (const { index, elements } of this.layout.fields) {
      if (elements === 0) {
        cells.push(row[index]);
        continue;
      }
      const list = elementsOf(row[index]);
      if (list?.length && list.length !== elements)
        this.note('table.unevenLists', [row[index]], fileRow);
      const items = list && list.length <= elements ? list : [textOf(row[index])];
      for (let i = 0; i < elements; i++) cells.push(items[i] ?? '');
    }
    return cells;
  }

  private note(key: MessageKey, row: Cell[], fileRow: number): void {
    const finding = this.findings.get(key);
    if (finding) finding.count++;
    else this.findings.set(key, { count: 1, row: fileRow, text: excerptOf(row) });
  }
}

/** The data rows among the layout's sample. */
export function sampleRows(grid: Grid, layout: Layout): DataRows {
  const sorter = new RowSorter(grid, layout);
  layout.sample.forEach((row, i) => i >= layout.start && sorter.add(row, i + 1));
  return sorter.drain();
}

/** Visits every data row, a batch at a time, and returns the notices about the other rows. */
export async function walkRows(
  grid: Grid,
  layout: Layout,
  visit: (data: DataRows, share: number) => void,
  pace: Pace,
): Promise<Message[]> {
  const sorter = new RowSorter(grid, layout);
  let [fileRow, reported] = [0, 0];
  for await (const { rows, share } of grid.batches()) {
    for (const row of rows) if (++fileRow > layout.start) sorter.add(row, fileRow);
    visit(sorter.drain(), share);
    if (share >= reported + 0.01) pace.progress((reported = share));
    if (pace.due()) await pace.rest();
  }
  return sorter.finish();
}
