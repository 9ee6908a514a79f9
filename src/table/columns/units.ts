import { MAGNITUDES, unitKey } from '../cells/affixes';
import { secondsIn } from '../cells/durations';
import { Spelling } from '../cells/numbers';
import type { Affix, Notation } from '../notation';
import { type Census, cellsIn, type Form } from './census';
import { emptyTally, type Tally } from './tally';

/** The share of a column's numbers that must bear a unit in words for it to be the column's. */
const SHARED = 0.5;
/** The same for letters that may be flags, such as `s` or `bp`. */
const SHARED_BY_NEARLY_ALL = 0.9;
/** Stands for the unit of cells such as `1:02:03`. No real unit is spelt so. */
const DURATION = ':';

/** What a column's affixes mean, now that all its cells have been seen. */
export interface Units {
  /** For each form, what its values are still to be multiplied by. NaN where they are not used. */
  scales: number[];
  /** The cells of forms that are not used count as `other`. */
  tally: Tally;
  unit?: string;
  duration: boolean;
  /** One form for each unit in the column, commonest first. */
  found: Form[];
  flagged: Form[];
  limited: Form[];
}

export interface Expectation {
  /** The column is to be numbers, whatever share of its cells that loses. */
  forced: boolean;
  /** Clocks are lengths of time here. */
  durations: boolean;
  /** Other cells of the table have flags, so letters that may be flags are. */
  flags: boolean;
  remembered?: Notation;
  /** Only signs, currencies and percent signs may stand beside a number. */
  firstRelease?: boolean;
}

export const unitOf = ({ meaning, duration }: Form): string =>
  duration ? DURATION : (meaning?.unit ?? '');

function isPlain({ meaning, duration }: Form): boolean {
  if (!meaning) return !duration;
  const { factor, flag, limit, symbol, unit } = meaning;
  return Math.abs(factor) === 1 && flag === 'none' && !limit && (symbol || unit === '');
}

/** `12K` beside `3M` or `950` counts thousands. When every cell has the same letter, it is a unit. */
function hasMagnitudes(forms: Form[], remembered: Notation | undefined): boolean {
  const lettered = forms.filter((form) => unitOf(form) !== '');
  const sizes = new Set(lettered.map((form) => MAGNITUDES.get(unitOf(form))));
  if (sizes.has(undefined) || sizes.size === 0) return false;
  if (remembered) return !MAGNITUDES.has(remembered.unit ?? '');
  const besideBare = cellsIn(lettered) > 1 && cellsIn(lettered) < cellsIn(forms);
  return sizes.size > 1 || (besideBare && !sizes.has(MAGNITUDES.get('B')));
}

function groupByUnit(forms: Form[]): Form[][] {
  const groups = new Map<string, Form[]>();
  for (const form of forms.filter(unitOf)) {
    const key = unitKey(unitOf(form));
    groups.set(key, [...(groups.get(key) ?? []), form]);
  }
  return [...groups.values()].toSorted((a, b) => cellsIn(b) - cellsIn(a));
}

/** Empty when the column has none. */
function sharedUnit(groups: Form[][], numbers: number, expected: Expectation): string {
  const { forced, durations, remembered } = expected;
  if (remembered?.duration) return DURATION;
  if (remembered?.unit) return remembered.unit;
  const clocks = groups.find(([form]) => form.duration);
  const ofTime = groups.flat().filter((form) => form.duration ?? secondsIn(unitOf(form)));
  if (clocks && durations && (forced || cellsIn(ofTime) >= SHARED * numbers)) return DURATION;
  const candidates = groups.filter((group) => group !== clocks);
  const sure = candidates.filter(([{ meaning }]) => meaning?.flag !== 'orUnit');
  if (
    !expected.flags &&
    candidates[0] &&
    cellsIn(candidates[0]) >= SHARED_BY_NEARLY_ALL * numbers
  ) {
    return unitOf(candidates[0][0]);
  }
  if (sure.length === 0) return '';
  const [first] = sure[0];
  const shared = first.meaning?.symbol || cellsIn(sure[0]) >= (forced ? 2 : SHARED * numbers);
  return shared ? unitOf(first) : '';
}

export function settleUnits({ forms }: Census, expected: Expectation): Units {
  const numbers = cellsIn(forms);
  const magnitudes = hasMagnitudes(forms, expected.remembered);
  const groups = magnitudes ? [] : groupByUnit(forms);
  const eligible = expected.firstRelease ? groups.filter(([form]) => isPlain(form)) : groups;
  const shared = sharedUnit(eligible, numbers, expected);
  const limited = forms.filter(({ meaning }) => meaning?.limit);
  // A column of nothing but limits, such as `<=50K` and `>50K`, names bands.
  const bands = !expected.forced && cellsIn(limited) === numbers;

  const isFlag = ({ meaning }: Form): boolean =>
    meaning?.flag === 'sure' || (meaning?.flag === 'orUnit' && shared === '');
  const scales = forms.map((form) => {
    const unit = unitOf(form);
    if (expected.firstRelease) return isPlain(form) ? 1 : NaN;
    if (bands && form.meaning?.limit) return NaN;
    if (unit === '' || unitKey(unit) === unitKey(shared)) return 1;
    if (magnitudes) return MAGNITUDES.get(unit) ?? NaN;
    if (shared === DURATION) return secondsIn(unit) ?? NaN;
    return form.meaning?.flag === 'orUnit' && shared === '' ? 1 : NaN;
  });
  const isUsed = ({ index }: Form): boolean => !Number.isNaN(scales[index]);

  const tally = emptyTally();
  for (const form of forms) {
    form.spellings.forEach((count, spelling) => {
      tally[isUsed(form) ? spelling : Spelling.other] += count;
    });
  }
  return {
    scales,
    tally,
    unit: shared === '' || shared === DURATION ? undefined : shared,
    duration: shared === DURATION,
    found: groups.map(([form]) => form),
    flagged: forms.filter((form) => isUsed(form) && isFlag(form)),
    limited: limited.filter(isUsed),
  };
}

/** The affixes that were read, commonest first. */
export function affixesOf({ forms }: Census, { scales }: Units): Affix[] {
  const affixes = new Map<string, Affix>();
  for (const { meaning, index } of forms.toSorted((a, b) => cellsIn([b]) - cellsIn([a]))) {
    if (!meaning || Number.isNaN(scales[index])) continue;
    const { after } = meaning;
    const before = meaning.before.replace(/ ?-$/, '');
    const factor = meaning.factor * scales[index] * (before === meaning.before ? 1 : -1);
    if (before || after) affixes.set(`${before}0${after}`, { before, after, factor });
  }
  return [...affixes.values()];
}
