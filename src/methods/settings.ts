import { oneOf, type Parameter, whole } from '../core/parameter';
import type { MethodDefinition, RoleOfK } from './define';
import { MAX_K, type Param, type Params, type ValuesOf } from './params';
import { METHODS } from './registry';

// What follows from the methods' definitions.

export { MAX_K, OWN_K } from './params';

type Registered = (typeof METHODS)[number];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type ValuesOfEach<Each> = Each extends { params: infer Own extends Params } ? ValuesOf<Own> : never;
type ParamValues = AllOf<ValuesOfEach<Registered>>;

export type Algorithm = Registered['id'];
export type ParamName = keyof ParamValues;

/** The params of every method. Lengths are in the scaled space. */
export interface FitSettings extends ParamValues {
  algo: Algorithm;
  k: number;
}

/** Enough to tell which params count. */
export type MethodChoice = Omit<FitSettings, 'k'>;

export const ALGORITHMS: readonly Algorithm[] = METHODS.map(({ id }) => id);

export function methodOf(algo: Algorithm): MethodDefinition<Algorithm, Params, MethodChoice> {
  return METHODS[ALGORITHMS.indexOf(algo)];
}

/** Every param by name. Where methods differ over one, the first method's stands. */
export const PARAMS = {} as Record<ParamName, Param<unknown>>;
for (const { params } of METHODS) Object.assign(PARAMS, { ...params, ...PARAMS });

function mapParams(params: Params, read: (param: Param<unknown>) => unknown): unknown {
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, read(param)]));
}

export function defaultsFor(algo: Algorithm): FitSettings {
  const params = { ...PARAMS, ...methodOf(algo).params };
  return { ...(mapParams(params, (param) => param.default) as ParamValues), algo, k: 3 };
}

export const DEFAULT_FIT = defaultsFor(ALGORITHMS[0]);

/**
 * A param whose default differs between two methods means something else to each, so is reset.
 * A method that can choose k gets to do so.
 */
export function paramsAfterSwitch(
  from: Algorithm,
  to: Algorithm,
): Partial<ParamValues & { k: null }> {
  const [before, after] = [defaultsFor(from), defaultsFor(to)];
  const names = (Object.keys(PARAMS) as ParamName[]).filter((name) => before[name] !== after[name]);
  return {
    ...Object.fromEntries(names.map((name) => [name, after[name]])),
    ...(from !== to && roleOfK(after) === 'optional' && { k: null }),
  };
}

export const FIT_FORMS = {
  algo: oneOf(ALGORITHMS),
  k: whole(1, MAX_K),
  ...(mapParams(PARAMS, ({ form }) => form) as {
    [Name in ParamName]: Parameter<NonNullable<FitSettings[Name]>>;
  }),
};

/** The params that are estimated from the data and pass the test, each left open. */
export function openEstimates(
  test: (param: Param<unknown>) => boolean | undefined = () => true,
): Partial<FitSettings> {
  const open = Object.entries(PARAMS).filter(([, param]) => param.default === null && test(param));
  return Object.fromEntries(open.map(([name]) => [name, null]));
}

export function roleOfK(settings: MethodChoice): RoleOfK {
  const { k } = methodOf(settings.algo).traits;
  return typeof k === 'function' ? k(settings) : k;
}

/** The params that affect the chosen method's result, in the order of their controls. */
export function paramsInForce(settings: MethodChoice): ParamName[] {
  const { params, when } = methodOf(settings.algo);
  return (Object.keys(params) as ParamName[]).filter((name) => when?.[name]?.(settings) ?? true);
}

/** Whether the elbow and gap curves describe fits like this one. */
export function isSwept({ algo, metric }: MethodChoice): boolean {
  return methodOf(algo).traits.swept === true && metric === 'euclidean';
}
