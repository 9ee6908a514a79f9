export type DecimalMark = '.' | ',';

/** The text around a cell's digits, such as `$`, ` kg`, `<`, ` b`, a trailing minus or brackets. */
export interface Affix {
  /** As written, without outer blanks. A minus directly before the digits is part of the number. */
  before: string;
  after: string;
  /** What the number is multiplied by: -1 for brackets, 10,000 for `万`, 0.5 for `<`. */
  factor: number;
}

/** How a number column's cells were written. It is plain data, so a model can store it. */
export interface Notation {
  decimal: DecimalMark;
  /** The characters that grouped digits, such as `,` or a blank. */
  grouping: string[];
  /** Those that were read, commonest first. None when every cell is a bare number. */
  affixes: Affix[];
  /** What the cells share, such as `kg`, `$` or `%`. */
  unit?: string;
  /** Cells such as `1:02:03` or `2:03` (minutes and seconds). The values are seconds. */
  duration?: boolean;
  /** Cells used characters outside ASCII for digits, signs or blanks, or `1h 30m` for a duration. */
  irregular?: boolean;
  /** The markers that the user set, and the first few other texts that counted as missing. */
  markers: string[];
}

/** What it takes to show a column's values as the file did. */
export type Measure = Pick<Notation, 'unit' | 'duration'>;

/** Such as `1:02:03` or `27:00:00.5`, to the millisecond. */
export function clockText(seconds: number): string {
  const size = Math.round(Math.abs(seconds) * 1000);
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const fraction = String((size % 1000) / 1000).slice(1);
  const clock = `${Math.floor(size / 3_600_000)}:${two(size / 60_000)}:${two(size / 1000)}${fraction}`;
  return seconds < 0 ? `-${clock}` : clock;
}
