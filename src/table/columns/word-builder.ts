import { isDate } from '../cells/dates';
import { isInfinity, MissingMarkers, tidy } from '../cells/missing';
import {
  type DecimalMark,
  looseNumber,
  NumberReader,
  Spelling,
  withoutFormula,
} from '../cells/numbers';
import { textOf } from '../grid';
import type { DataRows } from '../rows/body';
import type { Heading } from '../rows/headings';
import type { CodedColumn } from '../table';
import { Census } from './census';
import { withRoom } from './grow';
import { allowedStrays } from './tally';

const DATE_SAMPLE = 2000;
const NA = 'NA';
const REGION = /^(?:EU|EMEA|APAC|APJ|LATAM|MENA|ANZ|ROW|EUR|SA|AF|OC|ASIA|JP)$/i;
const SHORT_CODE = /^[A-Z]{2,5}$/;
/** Namibia is likelier than a gap among this many different codes of two letters. */
const MANY_COUNTRIES = 60;

export class WordBuilder {
  readonly plan = 'words';
  /** Rare spellings that `finish` read as a common one. */
  readonly respelt: { from: string; to: string }[] = [];
  /** `finish` took `NA` for a code like the others. */
  keptNa = false;
  private readonly codeOf = new Map<string, number>();
  private levels: string[] = [];
  private readonly counts: number[] = [];
  private codes = new Int32Array(0);
  private length = 0;
  private present = 0;

  constructor(
    private readonly mark: DecimalMark,
    private readonly missing: MissingMarkers,
  ) {}

  add({ rows }: DataRows, column: number, expected: number): void {
    this.codes = withRoom(this.codes, this.length + rows.length, expected, Int32Array);
    for (const row of rows) {
      const text = textOf(row[column]);
      const code = this.codeOf.get(text) ?? this.learn(text);
      this.codes[this.length++] = code;
      if (code < 0) continue;
      this.counts[code]++;
      this.present++;
    }
  }

  private learn(written: string): number {
    const text = withoutFormula(tidy(written)).normalize();
    let code = text === written ? undefined : this.codeOf.get(text);
    if (code === undefined) {
      const { numbers } = this.missing;
      // Whether NA is missing depends on the other cells, so it waits for `finish`.
      const missing =
        (text === NA ? this.missing.isUsers(text) : this.missing.inText(text)) ||
        (numbers.length > 0 && numbers.includes(looseNumber(text, this.mark)));
      code = missing ? -1 : this.levels.push(text) - 1;
      if (!missing) this.counts.push(0);
      this.codeOf.set(text, code);
    }
    if (text !== written) this.codeOf.set(written, code);
    return code;
  }

  /** Stops early once most cells are known to be no numbers. */
  census(): Census {
    const census = new Census();
    const reader = new NumberReader(this.mark);
    for (const [code, level] of this.levels.entries()) {
      reader.read(level);
      const missing =
        reader.spelling === Spelling.other &&
        (this.missing.amongNumbers(level) || isInfinity(level));
      if (!missing) census.add(reader, level, this.counts[code]);
      if (census.bare.spellings[Spelling.other] > this.present / 2 + 2) break;
    }
    return census;
  }

  /** The first cell that is no number. */
  firstWord(): string | undefined {
    const reader = new NumberReader(this.mark);
    const isWord = (level: string): boolean =>
      Number.isNaN(reader.read(level)) || Number.isNaN(looseNumber(level));
    return this.levels.find((level) => isWord(level) && !this.missing.amongNumbers(level));
  }

  private inferType(): CodedColumn['type'] {
    const { levels, counts, present } = this;
    let [seen, strays] = [0, 0];
    for (let code = 0; code < levels.length; code += Math.ceil(levels.length / DATE_SAMPLE)) {
      if (this.missing.amongNumbers(levels[code])) continue;
      seen += counts[code];
      if (!isDate(levels[code])) strays += counts[code];
    }
    if (seen > 0 && strays <= allowedStrays(seen)) return 'date';
    const few = Math.min(Math.ceil(present / 2), Math.max(50, Math.min(1000, present / 10)));
    return levels.length < present && levels.length <= few ? 'category' : 'text';
  }

  /** One "adelie" among many "Adelie" is a slip; "AA" and "Aa" side by side are not. */
  private mergeSlips(codes: Int32Array): void {
    const { levels, counts } = this;
    const keys = levels.map((level) => level.normalize('NFKC').toLowerCase().replace(/\.$/, ''));
    const usual = new Map<string, number>();
    keys.forEach((key, code) => {
      if (counts[code] > (counts[usual.get(key) ?? -1] ?? 0)) usual.set(key, code);
    });
    const targets = keys.map((key, code) => {
      const target = usual.get(key) ?? code;
      return key.length > 2 && counts[code] * 4 <= counts[target] ? target : code;
    });
    targets.forEach((target, code) => {
      if (target !== code) this.respelt.push({ from: levels[code], to: levels[target] });
    });
    if (this.respelt.length === 0) return;
    const kept = [...new Set(targets)];
    const recoded = targets.map((target) => kept.indexOf(target));
    for (let row = 0; row < codes.length; row++)
      if (codes[row] >= 0) codes[row] = recoded[codes[row]];
    this.levels = kept.map((code) => levels[code]);
  }

  /** Beside `EU` and `APAC` it is North America, and among countries' codes it is Namibia. */
  private isNaACode(): boolean {
    const others = this.levels.filter((level) => level !== NA);
    if (others.length >= MANY_COUNTRIES) return others.every((level) => /^[A-Z]{2}$/.test(level));
    const alike = others.filter((level) => SHORT_CODE.test(level) || REGION.test(level));
    return alike.length > others.length / 2 && others.some((level) => REGION.test(level));
  }

  private settleNa(codes: Int32Array, mayBeCode: boolean): void {
    const na = this.codeOf.get(NA) ?? -1;
    if (na < 0) return;
    this.keptNa = mayBeCode && this.isNaACode();
    if (this.keptNa) return;
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] >= na) codes[row] = codes[row] === na ? -1 : codes[row] - 1;
    }
    this.levels.splice(na, 1);
    this.present -= this.counts.splice(na, 1)[0];
  }

  finish(
    heading: Heading,
    forced: CodedColumn['type'] | undefined,
    naMayBeCode: boolean,
  ): CodedColumn {
    const codes = this.codes.slice(0, this.length);
    this.settleNa(codes, naMayBeCode);
    const inferred = this.inferType();
    const type = forced ?? inferred;
    if (type === 'category' && inferred === 'category') this.mergeSlips(codes);
    return { ...heading, type, codes, levels: this.levels, missing: this.length - this.present };
  }
}
