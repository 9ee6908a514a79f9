import type { Pace } from '../../core/pace';
import { type Message, message, type MessageKey } from '../../messages/message';
import { isValue } from '../cells/kind';
import { tidy } from '../cells/missing';
import { type Cell, countFilled, excerptOf, type Grid, isBlank, textOf } from '../grid';
import { checkShape } from '../limits';
import type { SkippedRow } from '../source';
import type { Layout } from './layout';
import { fitOf, startsComment } from './profile';
import { RowShaper } from './shape';
import { FOOTER } from './thresholds';
import {
  isNamedSummary,
  isSubtotal,
  labelOf,
  maySummarise,
  namesTotal,
  type RowsAbove,
  summarises,
} from './totals';

const SOURCE =
  /^(?:(?:data )?sources?|notes?|quelle|fuente|fonte|(?:数据|资料)?来源|注|备注|说明) ?[:：]/i;
const NOTE =
  /^(?:[*†©#]|```|\(\d+ rows|(?:sources?|notes?)\b|注|(?:数据|资料)?来源)|: |：|(?:\S+ +){5}/i;
/** The most skipped rows of one kind that are listed, to be put back. */
const MOST_LISTED = 200;

const readsLikeNote = (row: Cell[]): boolean => NOTE.test(labelOf(row));

/** What was not data, or had to be mended. */
export interface Leftovers {
  notices: Message[];
  skipped: SkippedRow[];
}

/** Data rows, each with one cell for each of the table's columns. */
export interface DataRows {
  rows: Cell[][];
  /** Each row's number in the file, from 1. */
  fileRows: number[];
}

/** Sorts the rows below the header into data and the rest, keeping count of the rest. */
class RowSorter {
  private out: DataRows = { rows: [], fileRows: [] };
  /** Rows that may be a footer, unless more data follows. */
  private held: { row: Cell[]; fileRow: number; note: boolean }[] = [];
  private readonly firstRows: Cell[][] = [];
  /** The first rows since the last subtotal. */
  private group: Cell[][] = [];
  private readonly findings = new Map<MessageKey, { count: number; row: number; text: string }>();
  private readonly skipped: SkippedRow[] = [];
  private readonly shaper: RowShaper;
  private readonly header: Cell[];
  private readonly hasValues: boolean;
  private readonly dataIsWordy: boolean;
  /** In a short file this is the last row with values, which may be a total under any name. */
  private readonly lastInSample: number;
  private taken = 0;
  private afterBlank = false;
  /** Once data had followed a row named like a total, release 0.1 took all such rows for data. */
  private namedRowsAreData = false;

  constructor(
    private readonly grid: Grid,
    private readonly layout: Layout,
  ) {
    const { sample, headerRow, profile } = layout;
    this.header = sample[headerRow - 1] ?? [];
    this.shaper = new RowShaper(grid, layout, (...finding) => this.note(...finding));
    this.hasValues = profile.kinds.some(isValue);
    this.lastInSample = sample.findLastIndex((row) => fitOf(row, profile).fits > 0) + 1;
    const full = profile.rows.filter((row) => fitOf(row, profile).fits > 0);
    this.dataIsWordy = full.filter(readsLikeNote).length > full.length * FOOTER.wordyData;
  }

  add(row: Cell[], fileRow: number): void {
    if (fileRow <= this.layout.start) {
      const reason = this.layout.above.get(fileRow);
      if (reason) this.skip(reason, row, fileRow);
      return;
    }
    const declared = this.grid.totalsRows?.has(fileRow);
    const last = fileRow === this.lastInSample && !this.layout.profile.firstRelease;
    if (declared || (!this.grid.records && (last || !this.isPlainlyData(row)))) {
      if (row.every(isBlank)) {
        this.afterBlank = true;
        return;
      }
      if (this.isComment(row)) return this.skip('commentRows', row, fileRow);
      if (this.repeatsHeader(row)) return this.skip('repeatedHeaders', row, fileRow);
      if (this.taken > 0) {
        if (this.endsGroup(row)) {
          this.release(this.held.length);
          this.skip('footerRows', row, fileRow);
          this.group = [];
          return;
        }
        const note = declared || this.isNote(row);
        if (note || (this.hasValues && (last || this.mayBeTotal(row)))) {
          if (this.held.length === FOOTER.mostRows) this.release(1);
          this.held.push({ row, fileRow, note });
          return;
        }
      }
    }
    if (this.held.length > 0) this.release(this.held.length);
    this.afterBlank = false;
    this.take(row, fileRow);
  }

  /** In a pivot table most rows have no name, so they are held when their subtotal comes. */
  private endsGroup(row: Cell[]): boolean {
    const { group, held, layout } = this;
    if (group.length >= FOOTER.mostGrouped || !namesTotal(row) || held.some(({ note }) => note))
      return false;
    return isSubtotal(row, [...group, ...held.map((each) => each.row)], layout.profile);
  }

  private mayBeTotal(row: Cell[]): boolean {
    const { profile } = this.layout;
    if (!profile.firstRelease) return maySummarise(row, profile);
    return this.taken > 1 && !this.namedRowsAreData && isNamedSummary(row);
  }

  /** Data came after these rows, so they are data too. A sheet's own totals never are. */
  private release(count: number): void {
    for (const { row, fileRow } of this.held.splice(0, count)) {
      this.namedRowsAreData ||= isNamedSummary(row);
      if (this.grid.totalsRows?.has(fileRow)) this.skip('footerRows', row, fileRow);
      else this.take(row, fileRow);
    }
  }

  drain(): DataRows {
    checkShape(this.taken, this.layout.headings.length);
    const { out } = this;
    this.out = { rows: [], fileRows: [] };
    return out;
  }

  /** Settles the last rows, which may give `drain` more. */
  finish(): Leftovers {
    let summarised = this.taken > 0 && this.group.length === 0;
    for (const { row, fileRow, note } of this.held.splice(0)) {
      const above: RowsAbove = { rows: this.firstRows, count: this.taken, summarised };
      const { profile } = this.layout;
      const total = !note && (profile.firstRelease === true || summarises(row, above, profile));
      summarised ||= total;
      if (note || total) this.skip('footerRows', row, fileRow);
      else this.take(row, fileRow);
    }
    const notices = [...this.findings].map(([key, params]) => message(key, params));
    return { notices, skipped: this.skipped };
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

  private isNote(row: Cell[]): boolean {
    const { profile, width, fields } = this.layout;
    // Commas in a source line spread it over several cells.
    if (SOURCE.test(labelOf(row)) && !this.dataIsWordy && !profile.firstRelease) return true;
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

  private take(row: Cell[], fileRow: number): void {
    this.out.rows.push(this.shaper.shape(row, fileRow));
    this.out.fileRows.push(fileRow);
    if (this.group.length < FOOTER.mostGrouped) this.group.push(row);
    if (this.taken++ < FOOTER.checkedRows && !this.grid.records) this.firstRows.push(row);
  }

  private skip(reason: SkippedRow['reason'], row: Cell[], fileRow: number): void {
    const kept = this.layout.kept.has(fileRow);
    if (kept || (this.findings.get(`table.${reason}`)?.count ?? 0) < MOST_LISTED) {
      this.skipped.push({ row: fileRow, reason, text: excerptOf(row) });
    }
    if (!kept) return this.note(`table.${reason}`, row, fileRow);
    if (reason !== 'footerRows') this.release(this.held.length);
    this.take(row, fileRow);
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
  layout.sample.forEach((row, i) => sorter.add(row, i + 1));
  sorter.finish();
  return sorter.drain();
}

/** Visits every data row, a batch at a time, and tells about the other rows. */
export async function walkRows(
  grid: Grid,
  layout: Layout,
  visit: (data: DataRows, share: number) => void,
  pace: Pace,
): Promise<Leftovers> {
  const sorter = new RowSorter(grid, layout);
  let [fileRow, reported] = [0, 0];
  for await (const { rows, share } of grid.batches()) {
    for (const row of rows) sorter.add(row, ++fileRow);
    visit(sorter.drain(), share);
    if (share >= reported + 0.01) pace.progress((reported = share));
    if (pace.due()) await pace.rest();
  }
  const leftovers = sorter.finish();
  visit(sorter.drain(), 1);
  return leftovers;
}
