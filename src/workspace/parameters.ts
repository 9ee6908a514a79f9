import * as v from 'valibot';
import { DISPERSIONS, REFERENCES } from '../choose/sweep-result';
import { ALGORITHMS, MAX_K, MERGE_RULES, SEEDINGS, STARTS } from '../methods/settings';
import { METRICS } from '../core/distance';
import { MISSING_RULES, SCALINGS } from '../prepare/prepared';
import { type Message, message } from '../messages/message';
import { MAX_COLUMNS, MAX_ROWS } from '../table/limits';
import { COLUMN_TYPES, type ColumnType } from '../table/table';
import { type Settings, SOURCES, VIEWS } from './settings';

// Each setting's limits and its form in a link. Controls check typed values against the same table.

export interface Parameter<Value> {
  /** Takes every occurrence of the parameter in a link. */
  schema: v.GenericSchema<string[], Value>;
  write(value: Value): string[];
  accepts: Message;
  range?: { min: number; max: number; whole: boolean };
}

function single<Value>(
  schema: v.GenericSchema<string, Value>,
  accepts: Message,
  write: (value: Value) => string = String,
): Parameter<Value> {
  return {
    schema: v.pipe(
      v.array(v.string()),
      v.transform((texts) => texts[texts.length - 1]),
      schema,
    ),
    write: (value) => [write(value)],
    accepts,
  };
}

const numeral = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.transform(Number), v.finite());
const wholeNumeral = (min: number, max: number): v.GenericSchema<string, number> =>
  v.pipe(numeral, v.integer(), v.minValue(min), v.maxValue(max));

export function whole(min: number, max: number): Parameter<number> {
  const accepts = message('accepts.whole', { min, max });
  return { ...single(wholeNumeral(min, max), accepts), range: { min, max, whole: true } };
}

function between(min: number, max: number): Parameter<number> {
  const schema = v.pipe(numeral, v.minValue(min), v.maxValue(max));
  const accepts = message('accepts.number', { min, max });
  return { ...single(schema, accepts), range: { min, max, whole: false } };
}

const positive = single(v.pipe(numeral, v.gtValue(0)), message('accepts.positive'));

function lookup<Value>(values: Record<string, Value>): Parameter<Value> {
  const names = Object.keys(values);
  return single(
    v.pipe(
      v.string(),
      v.trim(),
      v.toLowerCase(),
      v.picklist(names),
      v.transform((name) => values[name]),
    ),
    message('accepts.oneOf', { values: names }),
    (value) => names.find((name) => values[name] === value) ?? '',
  );
}

export const oneOf = <Value extends string>(values: readonly Value[]): Parameter<Value> =>
  lookup(Object.fromEntries(values.map((value) => [value, value])));

const toggle = lookup({ on: true, off: false });
const text = single(v.string(), message('accepts.text'));
const texts: Parameter<string[]> = {
  schema: v.array(v.string()),
  write: (values) => values,
  accepts: message('accepts.text'),
};

const split = <Item>(
  separator: string,
  item: v.GenericSchema<string, Item>,
): v.GenericSchema<string, Item[]> =>
  v.pipe(
    v.string(),
    v.transform((joined) => joined.split(separator)),
    v.array(item),
  );

/** `0,2;0,0` */
function pointList(most: number, accepts: Message, dims?: number): Parameter<number[][]> {
  const schema = v.pipe(
    v.string(),
    v.transform((joined) => joined.split(';').filter((point) => point.trim() !== '')),
    v.array(split(',', numeral)),
    v.maxLength(most),
    v.check((points) => points.every(({ length }) => length === (dims ?? points[0].length))),
  );
  return single(schema, accepts, (points) => points.map((point) => point.join(',')).join(';'));
}

/** `number:Postal code` */
const columnTypes: Parameter<[string, ColumnType][]> = {
  schema: v.array(
    v.pipe(
      v.string(),
      v.transform((entry) => [entry.slice(entry.indexOf(':') + 1), entry.split(':')[0]]),
      v.tuple([v.string(), v.picklist(COLUMN_TYPES)]),
    ),
  ),
  write: (entries) => entries.map(([column, type]) => `${type}:${column}`),
  accepts: message('accepts.columnType', { values: [...COLUMN_TYPES] }),
};

function isEncoding(label: string): boolean {
  try {
    return new TextDecoder(label).encoding !== '';
  } catch {
    return false;
  }
}

export const MAX_DRAWN_POINTS = 5000;
const seed = whole(0, 2 ** 32 - 1);

export const PARAMETERS: { [Key in keyof Settings]: Parameter<NonNullable<Settings[Key]>> } = {
  data: oneOf(SOURCES),
  n: whole(1, MAX_ROWS),
  d: whole(1, MAX_COLUMNS),
  centers: whole(1, MAX_K),
  std: between(0, 1000),
  dataSeed: seed,
  points: pointList(MAX_DRAWN_POINTS, message('accepts.points', { most: MAX_DRAWN_POINTS }), 2),

  encoding: single(v.pipe(v.string(), v.check(isEncoding)), message('accepts.encoding')),
  separator: single(v.pipe(v.string(), v.length(1)), message('accepts.character')),
  decimal: oneOf(['.', ',']),
  header: whole(0, 10_000),
  sheet: text,
  na: texts,
  type: columnTypes,

  column: texts,
  label: text,
  scale: oneOf(SCALINGS),
  missing: oneOf(MISSING_RULES),
  log: texts,
  omit: single(split(',', wholeNumeral(1, MAX_ROWS)), message('accepts.rows')),

  algo: oneOf(ALGORITHMS),
  metric: oneOf(METRICS),
  k: whole(1, MAX_K),
  seed,
  init: oneOf(STARTS),
  start: pointList(MAX_K, message('accepts.centers', { most: MAX_K })),
  restarts: whole(1, 1000),
  refine: toggle,
  merge: oneOf(MERGE_RULES),
  maxIter: whole(1, 10_000),
  tol: single(v.pipe(numeral, v.minValue(0)), message('accepts.notNegative')),
  bounds: toggle,
  eps: positive,
  minPts: whole(1, 10_000),
  bandwidth: positive,
  seeding: oneOf(SEEDINGS),
  t1: positive,
  t2: positive,

  sweep: toggle,
  kMax: whole(2, MAX_K),
  refs: whole(0, 1000),
  reference: oneOf(REFERENCES),
  dispersion: oneOf(DISPERSIONS),

  view: oneOf(VIEWS),
  axis: texts,
};

/** Undefined when the parameter does not accept it. */
export function parseParameter<Value>(
  parameter: Parameter<Value>,
  given: string[],
): Value | undefined {
  const parsed = v.safeParse(parameter.schema, given);
  return parsed.success ? parsed.output : undefined;
}
