import type { MethodAdvice } from '../choose/sweep-result';
import { DEFAULT_FIT, defaultsFor, PARAMS } from '../methods/settings';
import type { Settings } from './settings';

// With `algo=auto` the method and its params follow the verdict, as k does, until the user sets one.

/** The seed serves the verdict too, so setting it chooses no method. */
const METHOD_KEYS = ['algo', ...Object.keys(PARAMS).filter((name) => name !== 'seed')];

export const choosesMethod = (keys: string[]): boolean =>
  keys.some((key) => METHOD_KEYS.includes(key));

/** The advised method, with every other param at that method's default. */
export function settingsFor(advice: MethodAdvice): Partial<Settings> {
  const { k: _k, seed: _seed, ...defaults } = defaultsFor(advice.algo);
  return { ...defaults, ...advice };
}

/** The method that stands in until there is a verdict. */
export const USUAL_METHOD = settingsFor({ algo: DEFAULT_FIT.algo });
