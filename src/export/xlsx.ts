import { writeXlsxStream } from 'hucre/xlsx';
import { type Pace, restAt } from '../core/pace';
import { Problem } from '../core/problem';
import type { SheetWriter } from './sheet';

/** Excel's own limits, and the cells that can wait in memory to be compressed. */
const MOST = { rows: 1_048_575, columns: 16_384, characters: 32_767, cells: 15_000_000 };
/** Excel's calendar is right only from here. */
const FIRST_DAY = Date.parse('1900-03-01');
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

type Field = string | number | Date | null;

/** Writes a workbook of one sheet. `units` has the unit of each column that has one. */
export class XlsxWriter implements SheetWriter<Field> {
  private readonly rows: Field[][] = [];

  constructor(
    private readonly header: string[],
    private readonly units: (string | undefined)[],
    rows: number,
  ) {
    const columns = header.length;
    if (rows > MOST.rows || columns > MOST.columns || rows * columns > MOST.cells) {
      throw new Problem('export.xlsx.size', MOST);
    }
  }

  text(text: string): Field {
    if (text.length > MOST.characters) throw new Problem('export.xlsx.longCell', MOST);
    return text || null;
  }

  number(value: number): Field {
    return value;
  }

  date(text: string): Field {
    const day = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : NaN);
    // `Date` turns 30 February into a day of March.
    return day.getTime() >= FIRST_DAY && day.toISOString().startsWith(text) ? day : this.text(text);
  }

  add(fields: Field[]): void {
    this.rows.push(fields);
  }

  async finish(pace: Pace): Promise<Blob> {
    const columns = this.header.map((header, j) => ({
      header,
      width: Math.min(40, Math.max(12, header.length + 2)),
      // Excel's own percent format would show 12 as 1200%.
      numFmt: this.units[j] === '%' ? String.raw`General\%` : undefined,
    }));
    const options = { name: 'Clusters', columns, freezePane: { rows: 1 } };
    const reader = writeXlsxStream(this.pacedRows(pace), options).getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value.slice());
    }
    return new Blob(parts, { type: TYPE });
  }

  private async *pacedRows(pace: Pace): AsyncGenerator<Field[]> {
    for (const [row, fields] of this.rows.entries()) {
      yield fields;
      if (pace.due()) await restAt(pace, row / this.rows.length);
    }
  }
}
