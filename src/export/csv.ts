/** A spreadsheet would run a cell that starts like this. */
const FORMULA = /^(\s*[=+\-@].|[\t\r])/s;
const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?%?$/i;
/** Semicolons and tabs too, because spreadsheets in some countries split on them. */
const NEEDS_QUOTES = /[",;\t\r\n]/;
const CHARACTERS_PER_PART = 1 << 20;

export function quoted(cell: string): string {
  return NEEDS_QUOTES.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Users' text as a field. An apostrophe keeps a spreadsheet from reading it as a formula. */
export function textField(text: string): string {
  return quoted(FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text);
}

/** Collects CSV as Excel expects it, handing the text to the browser's blob store as it grows. */
export class CsvWriter {
  private readonly parts: Blob[] = [];
  private text = '\uFEFF';

  /** The fields are already escaped. */
  add(fields: string[]): void {
    this.text += `${fields.join(',')}\r\n`;
    if (this.text.length < CHARACTERS_PER_PART) return;
    this.parts.push(new Blob([this.text]));
    this.text = '';
  }

  finish(): Blob {
    return new Blob([...this.parts, this.text], { type: 'text/csv;charset=utf-8' });
  }
}
