import type { Pace } from '../core/pace';

/** Writes a table for a spreadsheet. The first three methods make the fields that `add` takes. */
export interface SheetWriter<Field = unknown> {
  /** Users' text, which must never be read as a formula. */
  text(text: string): Field;
  /** `written` is the cell as the file had it. */
  number(value: number, written?: string): Field;
  date(text: string): Field;
  add(fields: Field[]): void;
  finish(pace: Pace): Blob | Promise<Blob>;
}
