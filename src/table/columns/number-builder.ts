import { times } from '../cells/affixes';
import { isInfinity, type MissingMarkers, tidy } from '../cells/missing';
import { type DecimalMark, NumberReader, Spelling, withoutFormula } from '../cells/numbers';
import { numericDateTests } from '../cells/numeric-dates';
import { type Cell, textOf } from '../grid';
import type { Notation } from '../notation';
import type { DataRows } from '../rows/body';
import type { Heading } from '../rows/headings';
import type { NumberColumn } from '../table';
import { Census } from './census';
import { withRoom } from './grow';
import { affixesOf, type Units } from './units';

const EXAMPLES = 3;
const MOST_MARKERS = 20;

export interface Example {
  text: string;
  row: number;
  fileRow: number;
}

/** Cells that held something, but no usable number. */
export interface Strays {
  count: number;
  examples: Example[];
}

const hasSixteenDigits = (value: number): boolean =>
  value >= 1e15 && value < 1e16 && Number.isInteger(value);

export class NumberBuilder {
  readonly typos: Strays = { count: 0, examples: [] };
  readonly markers: Strays = { count: 0, examples: [] };
  /** The first cell of each form but the bare one. */
  readonly firsts: Example[] = [];
  private readonly counted = new Census();
  private readonly reader: NumberReader;
  private readonly markerTexts: string[] = [];
  private readonly texts: string[] = [];
  private values = new Float64Array(0);
  /** Each row's form, once any is not bare. */
  private forms: Uint8Array | undefined;
  private length = 0;

  constructor(
    readonly plan: DecimalMark,
    private readonly missing: MissingMarkers,
  ) {
    this.reader = new NumberReader(plan);
  }

  add({ rows, fileRows }: DataRows, column: number, expected: number): void {
    const { reader, length, counted } = this;
    const { spellings } = counted.bare;
    this.values = withRoom(this.values, length + rows.length, expected, Float64Array);
    const { values } = this;
    const marked = this.missing.numbers;
    for (let i = 0; i < rows.length; i++) {
      const cell = rows[i][column];
      const isText = typeof cell === 'string' && cell !== '';
      let value = isText ? reader.read(cell) : typeof cell === 'number' ? cell : NaN;
      if (!Number.isFinite(value)) {
        if (cell !== '') this.addStray(cell, length + i, fileRows[i]);
        value = NaN;
      } else if (marked.length > 0 && marked.includes(value)) value = NaN;
      else if (!isText) spellings[Spelling.neutral]++;
      else if (reader.extras || reader.spelling >= Spelling.padded) {
        if (!this.addUnusual(cell, length + i, fileRows[i])) value = NaN;
      } else if (spellings[reader.spelling]++ === 0) counted.examples[reader.spelling] ??= cell;
      values[length + i] = value;
    }
    this.length += rows.length;
  }

  /** False when the cell does not count as a number after all. */
  private addUnusual(text: string, row: number, fileRow: number): boolean {
    const { reader, missing } = this;
    if (missing.extra.length > 0 && missing.isUsers(tidy(text))) return false;
    const form = this.counted.add(reader, text, 1);
    if (!form) this.typos.count++;
    else if (form.index > 0) {
      this.forms = withRoom(
        this.forms ?? new Uint8Array(0),
        row + 1,
        this.values.length,
        Uint8Array,
      );
      this.forms[row] = form.index;
      this.firsts[form.index] ??= { text: form.example, row: row + 1, fileRow };
    }
    if (reader.spelling >= Spelling.padded) this.texts[row] = withoutFormula(tidy(text));
    return form !== undefined;
  }

  private addStray(cell: Cell, row: number, fileRow: number): void {
    const text = tidy(textOf(cell));
    if (text === '' || Number.isNaN(cell)) return;
    const marker = this.missing.amongNumbers(text);
    const { markerTexts, reader } = this;
    if (!marker && !isInfinity(text)) {
      if (typeof cell !== 'string') reader.read(text);
      this.counted.add(reader, text, 1);
    } else if (markerTexts.length < MOST_MARKERS && !markerTexts.includes(text)) {
      markerTexts.push(text);
    }
    const strays = marker ? this.markers : this.typos;
    if (strays.count++ < EXAMPLES) strays.examples.push({ text, row: row + 1, fileRow });
  }

  census(): Census {
    return this.counted;
  }

  holdsDates(name: string): boolean {
    const values = this.values.subarray(0, this.length);
    return numericDateTests(name).some(
      (isDate) =>
        values.every((value) => Number.isNaN(value) || isDate(value)) && values.some(isDate),
    );
  }

  /** Applies what only the whole column could tell. A cell in another unit becomes a stray. */
  private scale(values: Float64Array, { scales }: Units): void {
    const { forms, typos } = this;
    if (!forms || scales.every((scale) => scale === 1)) return;
    for (let row = 0; row < Math.min(values.length, forms.length); row++) {
      const scale = scales[forms[row]];
      if (Number.isNaN(scale)) typos.count++;
      values[row] = times(values[row], scale);
    }
    const unused = this.firsts.filter((_, index) => Number.isNaN(scales[index]));
    typos.examples = [...typos.examples, ...unused]
      .sort((a, b) => a.row - b.row)
      .slice(0, EXAMPLES);
  }

  private notation(units: Units): Notation {
    const { grouping, irregular } = this.counted;
    return {
      decimal: this.plan,
      grouping,
      affixes: affixesOf(this.counted, units),
      markers: [...new Set([...this.missing.extra, ...this.markerTexts])],
      ...(units.unit && { unit: units.unit }),
      ...(units.duration && { duration: true }),
      ...(irregular && { irregular }),
    };
  }

  finish(heading: Heading, units: Units, firstRelease = false): NumberColumn {
    const values = this.values.slice(0, this.length);
    this.values = new Float64Array(0);
    this.scale(values, units);
    let [missing, negative, long] = [0, false, 0];
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) missing++;
      else if (values[row] < 0) negative = true;
      else if (hasSixteenDigits(values[row])) long++;
    }
    const { tally } = units;
    const most = (values.length - missing) / 2;
    // Beside negative numbers, a plus is only a sign.
    const signsCode = tally[Spelling.plus] > most && !negative;
    const fractional = tally[Spelling.point] + tally[Spelling.comma] > tally[Spelling.padded];
    const notation = this.notation(units);
    const writtenAsCode =
      (tally[Spelling.padded] > 0 || signsCode || (long > most && !firstRelease)) &&
      !fractional &&
      !notation.unit &&
      !units.duration;
    const texts = writtenAsCode ? { texts: this.texts } : null;
    return { ...heading, type: 'number', values, missing, writtenAsCode, notation, ...texts };
  }
}
