import { numericDateTests } from '../cells/numeric-dates';
import { isInfinity, MissingMarkers, tidy } from '../cells/missing';
import { type DecimalMark, NumberReader, Spelling } from '../cells/numbers';
import { type Cell, textOf } from '../grid';
import type { DataRows } from '../rows/body';
import type { Heading } from '../rows/headings';
import type { NumberColumn } from '../table';
import { withRoom } from './grow';
import { emptyTally, type Tally } from './tally';

const EXAMPLES = 3;

/** Cells that held something, but no usable number. */
export interface Strays {
  count: number;
  examples: { text: string; row: number; fileRow: number }[];
}

export class NumberBuilder {
  readonly typos: Strays = { count: 0, examples: [] };
  readonly markers: Strays = { count: 0, examples: [] };
  private readonly spellings = emptyTally();
  private readonly reader: NumberReader;
  private readonly missing: MissingMarkers;
  private values = new Float64Array(0);
  private length = 0;

  constructor(
    readonly plan: DecimalMark,
    markers: string[] | undefined,
  ) {
    this.reader = new NumberReader(plan);
    this.missing = new MissingMarkers(markers, plan);
  }

  add({ rows, fileRows }: DataRows, column: number, expected: number): void {
    const { reader, spellings, length } = this;
    const values = (this.values = withRoom(
      this.values,
      length + rows.length,
      expected,
      Float64Array,
    ));
    const marked = this.missing.numbers;
    for (let i = 0; i < rows.length; i++) {
      const cell = rows[i][column];
      let value = NaN;
      let spelling: Spelling = Spelling.other;
      if (typeof cell === 'number') {
        value = cell;
        spelling = Spelling.neutral;
      } else if (typeof cell === 'string' && cell !== '') {
        value = reader.read(cell);
        spelling = reader.spelling;
      }
      if (!Number.isFinite(value)) {
        if (cell !== '') this.addStray(cell, spelling, length + i, fileRows[i]);
        value = NaN;
      } else if (marked.length > 0 && marked.includes(value)) value = NaN;
      else spellings[spelling]++;
      values[length + i] = value;
    }
    this.length += rows.length;
  }

  private addStray(cell: Cell, spelling: Spelling, row: number, fileRow: number): void {
    const text = tidy(textOf(cell));
    if (text === '' || Number.isNaN(cell)) return;
    const marker = this.missing.amongNumbers(text);
    if (!marker && !isInfinity(text)) this.spellings[spelling]++;
    const strays = marker ? this.markers : this.typos;
    if (strays.count++ < EXAMPLES) strays.examples.push({ text, row: row + 1, fileRow });
  }

  tally(): Tally {
    return this.spellings;
  }

  holdsDates(name: string): boolean {
    const values = this.values.subarray(0, this.length);
    return numericDateTests(name).some(
      (isDate) =>
        values.every((value) => Number.isNaN(value) || isDate(value)) && values.some(isDate),
    );
  }

  finish(heading: Heading): NumberColumn {
    const values = this.values.slice(0, this.length);
    this.values = new Float64Array(0);
    let [missing, negative] = [0, false];
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) missing++;
      else if (values[row] < 0) negative = true;
    }
    // Beside negative numbers, a plus is only a sign.
    const { spellings } = this;
    const signsCode = spellings[Spelling.plus] > (values.length - missing) / 2 && !negative;
    const fractional =
      spellings[Spelling.point] + spellings[Spelling.comma] > spellings[Spelling.padded];
    const writtenAsCode = (spellings[Spelling.padded] > 0 || signsCode) && !fractional;
    return { ...heading, type: 'number', values, missing, writtenAsCode };
  }
}
