import * as v from 'valibot';
import { type Message, message } from '../messages/message';

// The values that a setting accepts, and their form in a link or a text box.

export interface Parameter<Value> {
  /** Takes every occurrence of the parameter in a link. */
  schema: v.GenericSchema<string[], Value>;
  write(value: Value): string[];
  accepts: Message;
  range?: { min: number; max: number; whole: boolean };
  /** For a choice, what it offers. */
  options?: readonly string[];
  /** Shown in an empty box. */
  example?: string;
}

export function single<Value>(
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

export const numeral: v.GenericSchema<string, number> = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.transform(Number),
  v.finite(),
);
export const wholeNumeral = (min: number, max: number): v.GenericSchema<string, number> =>
  v.pipe(numeral, v.integer(), v.minValue(min), v.maxValue(max));

export function whole(min: number, max: number): Parameter<number> {
  const accepts = message('accepts.whole', { min, max });
  return { ...single(wholeNumeral(min, max), accepts), range: { min, max, whole: true } };
}

export function between(min: number, max: number): Parameter<number> {
  const schema = v.pipe(numeral, v.minValue(min), v.maxValue(max));
  const accepts = message('accepts.number', { min, max });
  return { ...single(schema, accepts), range: { min, max, whole: false } };
}

export const positive = single(v.pipe(numeral, v.gtValue(0)), message('accepts.positive'));

export const notNegative = single(v.pipe(numeral, v.minValue(0)), message('accepts.notNegative'));
export const anySeed = whole(0, 2 ** 32 - 1);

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

export const oneOf = <Value extends string>(values: readonly Value[]): Parameter<Value> => ({
  ...lookup(Object.fromEntries(values.map((value) => [value, value]))),
  options: values,
});

export const toggle = lookup({ on: true, off: false });
export const text = single(v.string(), message('accepts.text'));
export const texts: Parameter<string[]> = {
  schema: v.array(v.string()),
  write: (values) => values,
  accepts: message('accepts.text'),
};

export const split = <Item>(
  separator: string,
  item: v.GenericSchema<string, Item>,
): v.GenericSchema<string, Item[]> =>
  v.pipe(
    v.string(),
    v.transform((joined) => joined.split(separator)),
    v.array(item),
  );

/** `0,2;0,0` */
export function pointList(most: number, accepts: Message, dims?: number): Parameter<number[][]> {
  const schema = v.pipe(
    v.string(),
    v.transform((joined) => joined.split(';').filter((point) => point.trim() !== '')),
    v.array(split(',', numeral)),
    v.maxLength(most),
    v.check((points) => points.every(({ length }) => length === (dims ?? points[0].length))),
  );
  const write = (points: number[][]): string => points.map((point) => point.join(',')).join(';');
  return { ...single(schema, accepts, write), example: '0,2; 0,0' };
}

/** Undefined when the parameter does not accept it. */
export function parseParameter<Value>(
  parameter: Parameter<Value>,
  given: string[],
): Value | undefined {
  const parsed = v.safeParse(parameter.schema, given);
  return parsed.success ? parsed.output : undefined;
}
