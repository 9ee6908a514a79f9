/** Writes a table for a spreadsheet. The first three methods make the fields that `add` takes. */
export interface SheetWriter {
  /** Users' text, which must never be read as a formula. */
  text(text: string): string;
  /** `written` is the cell as the file had it. */
  number(value: number, written?: string): string;
  date(text: string): string;
  add(fields: string[]): void;
  finish(): Blob;
}
