import type { Batch, Cell } from '../../grid';
import { daysText, isDuration, type Shown } from './number-formats';
import type { Findings } from './sheet';
import { type Attributes, isTrue, walkXml, type XmlListener } from './xml';

const LAST_ROW = 2 ** 20;
const LAST_COLUMN = 2 ** 14;
const ROWS_PER_BATCH = 10_000;

/** What the sheets of a workbook share. */
export interface Shared {
  strings: string[];
  /** By the index of a cell's style. */
  formats: Shown[];
  system: 1900 | 1904;
}

/** From 0, for an address such as `AB12`. */
export function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; address.charCodeAt(i) >= 65; i++)
    column = column * 26 + (address.charCodeAt(i) & 31);
  return column - 1;
}

/** Control characters are stored as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

class RowReader implements XmlListener {
  rows: Cell[][] = [];
  private row: Cell[] = [];
  private count = 0;
  private column = -1;
  private cell: Attributes = {};
  private value: string | undefined;
  private inValue = false;
  private inPhonetics = false;
  private formula = false;
  private hidden = false;

  constructor(
    private readonly shared: Shared,
    private readonly findings: Findings,
  ) {}

  // A row or cell without an address follows the one before it.
  open(name: string, attributes: () => Attributes): void {
    if (name === 'c') {
      this.cell = attributes();
      this.column = this.cell.r ? columnOf(this.cell.r) : this.column + 1;
      this.value = undefined;
      this.formula = false;
    } else if (name === 'v' || name === 't') this.inValue = !this.inPhonetics;
    else if (name === 'f') this.formula = true;
    else if (name === 'rPh') this.inPhonetics = true;
    else if (name === 'row') {
      const { r, hidden } = attributes();
      const number = r ? Number(r) : this.count + 1;
      if (!(number > this.count) || (r && number > LAST_ROW))
        throw new RangeError('Row out of order');
      for (; this.count < number - 1; this.count++) this.rows.push([]);
      this.row = [];
      this.column = -1;
      this.hidden = isTrue(hidden);
    }
  }

  text(text: string): void {
    if (this.inValue) this.value = (this.value ?? '') + text;
  }

  close(name: string): void {
    if (name === 'v' || name === 't') this.inValue = false;
    else if (name === 'c') {
      if (this.column >= LAST_COLUMN) throw new RangeError('Column out of range');
      if (this.value !== undefined) this.row[this.column] = this.cellOf(this.value);
      else if (this.formula && this.cell.t !== 'str') this.findings.emptyFormulas++;
    } else if (name === 'rPh') this.inPhonetics = false;
    else if (name === 'row') {
      if (this.hidden && this.row.length > 0) this.findings.hiddenRows++;
      this.rows.push(this.row);
      this.count++;
    }
  }

  private cellOf(text: string): Cell {
    const { t: type = 'n', s: style } = this.cell;
    const { strings, formats, system } = this.shared;
    if (type === 's') {
      if (!(text in strings)) throw new RangeError('No such string');
      return strings[Number(text)];
    }
    if (type === 'b') return isTrue(text) ? 'TRUE' : 'FALSE';
    if (type === 'd')
      return text.replace(/T00:00:00(?:\.0+)?Z?$|Z$|^T/, '').replace(/(?<=\d)T(?=\d\d:)/, ' ');
    if (type !== 'n') return unescaped(text);
    // Digits that a float64 would round stay as text.
    if (text.length > 15 && /^-?\d+$/.test(text)) return text;
    const value = Number(text);
    const shown = formats[Number(style ?? 0)] ?? 'number';
    if (Number.isNaN(value)) return text;
    if (shown === 'number') return value;
    if (typeof shown === 'number') return /^\d+$/.test(text) ? text.padStart(shown, '0') : value;
    if (isDuration(value, shown)) this.findings.durationColumns.add(this.column);
    return daysText(value, shown, system);
  }
}

export function* rowsOf(xml: Uint8Array, shared: Shared, findings: Findings): Generator<Batch> {
  const reader = new RowReader(shared, findings);
  for (const share of walkXml(xml, reader)) {
    const rows = reader.rows.splice(0);
    // A far-off cell brings a great many blank rows at once.
    for (let start = 0; start < rows.length; start += ROWS_PER_BATCH) {
      yield { rows: rows.slice(start, start + ROWS_PER_BATCH), share };
    }
  }
}
