import type { SheetWriter } from './sheet';

/** A spreadsheet would run a cell that starts like this. */
const FORMULA = /^(\s*[=+\-@].|[\t\r])/s;
const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?%?$/i;
/** The ways of writing a number that a spreadsheet reads beside comma separators. */
const READABLE_NUMBER = /^ *[+-]?\$?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d*)?(e[+-]?\d+)?%? *$/i;
/** Semicolons and tabs too, because spreadsheets in some countries split on them. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
const CHARACTERS_PER_PART = 1 << 20;

function quoted(cell: string): string {
  return NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Collects CSV as Excel expects it, handing the text to the browser's blob store as it grows. */
export class CsvWriter implements SheetWriter<string> {
  private readonly parts: Blob[] = [];
  private pending = '\uFEFF';

  constructor(header: string[]) {
    this.add(header.map((name) => this.text(name)));
  }

  /** An apostrophe keeps a spreadsheet from reading the text as a formula. */
  text(text: string): string {
    return quoted(FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text);
  }

  /** As written if a spreadsheet would read the same number from it, and otherwise respelt. */
  number(value: number, written = ''): string {
    if (READABLE_NUMBER.test(written)) {
      if (Number(written) === value) return written;
      if (Number(written.replace(/[$,%]/g, '')) === value) return quoted(written);
    }
    return written.includes('%') ? `${value}%` : String(value);
  }

  date(text: string): string {
    return this.text(text);
  }

  add(fields: string[]): void {
    // A lone empty field is quoted, since readers skip blank lines.
    this.pending += `${fields.join(',') || '""'}\r\n`;
    if (this.pending.length < CHARACTERS_PER_PART) return;
    this.parts.push(new Blob([this.pending]));
    this.pending = '';
  }

  finish(): Blob {
    return new Blob([...this.parts, this.pending], { type: 'text/csv;charset=utf-8' });
  }
}
