import { METRICS } from '../core/distance';
import {
  anySeed,
  notNegative,
  oneOf,
  type Parameter,
  positive,
  toggle,
  whole,
} from '../core/parameter';
import type { Message } from '../messages/message';

export const MAX_K = 256;
/** The `k` that a method with an optional k gets when the user has set none. */
export const OWN_K = 0;

/** One setting of a method. Its control is labelled by the message `setting.<name>`. */
export interface Param<Value> {
  /** Null means "estimate it from the data". */
  default: Value;
  form: Parameter<NonNullable<Value>>;
  /** Its control is folded away. */
  advanced?: boolean;
  /** It is a length in the scaled space, so it is estimated again when that space changes. */
  isLength?: boolean;
  /** Stands for it in captions, in any language. */
  symbol?: string;
  /** Why its value makes no sense beside the other settings. */
  conflict?: (settings: object) => Message | null;
}

export type Params = Record<string, Param<unknown>>;
export type ValuesOf<Own extends Params> = { [Name in keyof Own]: Own[Name]['default'] };

export const param = <Value extends {}>(
  form: Parameter<Value>,
  value: NoInfer<Value>,
): Param<Value> => ({
  default: value,
  form,
});

/** The first value is the default. Each is labelled by the message `<name>.<value>`. */
export const choice = <const Value extends string>(values: readonly Value[]): Param<Value> =>
  param(oneOf(values), values[0]);

export const flag = (value: boolean): Param<boolean> => param(toggle, value);

export const estimated = (form: Parameter<number>, symbol?: string): Param<number | null> => ({
  default: null,
  form,
  symbol,
});

export const length = (symbol?: string): Param<number | null> => ({
  ...estimated(positive, symbol),
  isLength: true,
});

export const advanced = <Value>(plain: Param<Value>): Param<Value> => ({
  ...plain,
  advanced: true,
});

// The settings that several methods share.

export const metric = advanced(choice(METRICS));
export const seed = advanced(param(anySeed, 0));
export const restarts = advanced(param(whole(1, 1000), 1));
export const maxIter = advanced(param(whole(1, 10_000), 300));
export const tol = advanced(param(notNegative, 0));
export const noise = choice(['keep', 'nearest']);
