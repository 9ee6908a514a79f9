import { greatest, group, sort } from 'd3-array';
import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import { isDate } from '../table/cells/dates';
import { isYear } from '../table/cells/numeric-dates';
import { wordsOf } from '../table/cells/words';
import type { Column, NumberColumn } from '../table/table';
import { numberColumn } from './columns';
import { daysOf } from './days';

const LEAST_STEPS = 3;

const NAMED_STEP =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)\b|[一二三四五六七八九十]+月|(周|星期)[一二三四五六日天]/;
const NUMBERED_STEP =
  /(^| )(t|time|hour|hr|h|day|week|wk|w|month|quarter|year|yr|period|wave) ?#|# ?(h|hr|min|[ap]m|[年月日周天时点])(?![a-z])/;

/** A name with its numbers, months and weekdays blanked, so that a series' names are all alike. */
export function patternOf(name: string): string {
  return wordsOf(name).replace(NAMED_STEP, '@').replace(/\d+/g, '#');
}

const numbersIn = (name: string): number[] => (name.match(/\d+/g) ?? []).map(Number);

/** Each name's place in time, or null if the names are not times. */
function timesOf(pattern: string, names: string[]): ArrayLike<number> | null {
  const asWritten = names.map((_, at) => at);
  if (names.every(isDate)) {
    const { days } = daysOf(names);
    return days.some(Number.isNaN) ? asWritten : days;
  }
  if (pattern.includes('@')) return asWritten;
  const numbers = names.map(numbersIn);
  const years = numbers.map((parts) => parts.find(isYear) ?? NaN);
  if (!years.some(Number.isNaN)) return years;
  return NUMBERED_STEP.test(pattern) ? numbers.map((parts) => parts[0]) : null;
}

/** The longest run of number columns that are named for times, earliest first. */
export function findSeries(columns: Column[]): string[] | null {
  const names = columns.flatMap(({ type, name }) => (type === 'number' ? name : []));
  const found = [...group(names, patternOf)].flatMap(([pattern, alike]) => {
    const times = alike.length >= LEAST_STEPS && timesOf(pattern, alike);
    return times ? [sort(alike.keys(), (at) => times[at]).map((at) => alike[at])] : [];
  });
  return greatest(found, ({ length }) => length) ?? null;
}

/** Fills each gap on the line between its neighbours, and each end with the nearest value. */
export function interpolate(steps: Float64Array): void {
  let last = -1;
  for (let at = 0; at < steps.length; at++) {
    if (Number.isNaN(steps[at])) continue;
    for (let gap = last + 1; gap < at; gap++) {
      steps[gap] =
        last < 0
          ? steps[at]
          : steps[last] + ((steps[at] - steps[last]) * (gap - last)) / (at - last);
    }
    last = at;
  }
  if (last >= 0) steps.fill(steps[last], last + 1);
}

/** The columns of a series, earliest first, with their gaps interpolated. */
export async function filledSeries(series: NumberColumn[], pace: Pace): Promise<NumberColumn[]> {
  if (series.every(({ missing }) => missing === 0)) return series;
  const filled = series.map(({ values, missing }) => (missing > 0 ? values.slice() : values));
  const steps = new Float64Array(series.length);
  await inBlocks(filled[0].length, series.length, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let at = 0; at < steps.length; at++) steps[at] = filled[at][row];
      interpolate(steps);
      for (let at = 0; at < steps.length; at++) filled[at][row] = steps[at];
    }
  });
  return series.map((column, at) => numberColumn(column, filled[at]));
}
