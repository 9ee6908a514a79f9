import type { FileMetaData, ParquetParsers, SchemaElement } from 'hyparquet';
import * as v from 'valibot';
import { dateText, timeText } from '../cells/dates';
import type { Cell } from '../grid';
import { clockText } from '../notation';
import { toCell } from './values';

const PER_SECOND = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 };
const PANDAS_PER_SECOND: Partial<Record<string, number>> = { s: 1, ms: 1e3, us: 1e6, ns: 1e9 };
const EXACT_DIGITS = 15;

/** `ticks` counts from 1970. Every digit of the fraction is kept, in groups of three. */
function withFraction(ticks: bigint, perSecond: number, text: (milliseconds: number) => string) {
  const unit = BigInt(perSecond);
  const rest = ((ticks % unit) + unit) % unit;
  const whole = text(Number((ticks - rest) / unit) * 1000);
  if (rest === 0n) return whole;
  const digits = String(unit + rest)
    .slice(1)
    .replace(/(?:000)+$/, '');
  return `${whole}${whole.includes(':') ? '' : ' 00:00:00'}.${digits}`;
}

const timestamp = (perSecond: number) => (ticks: bigint) =>
  withFraction(ticks, perSecond, (milliseconds) => dateText(new Date(milliseconds)));

/** A `Date` would drop what is finer than a millisecond. */
export const parsers: Partial<ParquetParsers> = {
  timestampFromMicroseconds: timestamp(PER_SECOND.MICROS),
  timestampFromNanoseconds: timestamp(PER_SECOND.NANOS),
};

/** A decimal is a whole number of its smallest unit, and may come as big-endian bytes. */
function decimalCell(raw: unknown, scale: number): Cell {
  const whole =
    raw instanceof Uint8Array
      ? BigInt.asIntN(
          8 * raw.length,
          raw.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n),
        )
      : BigInt(raw as bigint | number);
  const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, '0');
  const fraction = digits.slice(digits.length - scale).replace(/0+$/, '');
  const integer = digits.slice(0, digits.length - scale);
  const text = `${whole < 0 ? '-' : ''}${integer}${fraction && '.'}${fraction}`;
  return integer.length + fraction.length > EXACT_DIGITS ? text : Number(text);
}

const decoder = new TextDecoder();

/** Older writers store text as plain bytes. Anything else is given in hexadecimal. */
function binaryCell(bytes: Uint8Array): Cell {
  const text = decoder.decode(bytes);
  return /[^\P{Cc}\t\r\n]|\ufffd/u.test(text) ? toCell(bytes) : text;
}

/**
 * Gives the function that turns an element's values into cells. It takes a decimal's annotation
 * off the element, so that the library hands over its digits and does not round them.
 */
export function cellReader(
  element: SchemaElement,
  ticksPerSecond?: number,
): (value: unknown) => Cell {
  const { logical_type: type, converted_type: converted, scale = 0 } = element;
  if (converted === 'DECIMAL' || type?.type === 'DECIMAL') {
    element.converted_type = undefined;
    return (value) => decimalCell(value, type?.type === 'DECIMAL' ? type.scale : scale);
  }
  if (type?.type === 'TIME') {
    return (value) =>
      withFraction(BigInt(value as bigint | number), PER_SECOND[type.unit], timeText);
  }
  if (ticksPerSecond) return (value) => clockText(Number(value) / ticksPerSecond);
  const bytes = element.type === 'BYTE_ARRAY' && !type && !converted;
  return bytes ? (value) => binaryCell(value as Uint8Array) : toCell;
}

const PandasSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    index_columns: v.array(v.unknown()),
    columns: v.array(v.object({ field_name: v.nullish(v.string()), numpy_type: v.string() })),
  }),
);

/** What pandas notes about its columns: which are its index, and which are durations. */
export interface PandasNotes {
  index: Set<unknown>;
  ticksPerSecond: Map<unknown, number | undefined>;
}

export function pandasNotes({ key_value_metadata: notes }: FileMetaData): PandasNotes {
  const parsed = v.safeParse(PandasSchema, notes?.find(({ key }) => key === 'pandas')?.value);
  const { index_columns: index = [], columns = [] } = parsed.success ? parsed.output : {};
  const ticksPerSecond = new Map(
    columns.map(({ field_name: name, numpy_type: type }) => [
      name,
      PANDAS_PER_SECOND[/^timedelta64\[(\w+)\]$/.exec(type)?.[1] ?? ''],
    ]),
  );
  return { index: new Set(index), ticksPerSecond };
}
