import { max, median, min, quantile } from 'd3-array';
import type { Evidence, NumberEvidence } from './evidence';
import { patternOf } from './series';

// What `scale=auto` does with a table. docs/preparing.md gives these rules in words.

/** An amount is heavily skewed above this skewness, if the logarithm halves it. */
const HEAVY_SKEW = 2;
/** A column is nearly always one value when at most this share of its cells differ. */
const RARE_SHARE = 0.2;
/** Columns with like names are in one unit when their spreads differ by at most this factor. */
const LIKE_SPREADS = 5;
/** The same for the axes of a space, along one of which the points may rightly stretch. */
const LIKE_AXES = 20;
/** From this many columns, like values show one unit whatever the names are. */
const MANY_COLUMNS = 50;
/** In a wide table this share of columns may be nearly blank, as the corners of a picture are. */
const NARROW_SHARE = 0.1;

const AXIS = /^([xyz]|[xyz] (coord|coordinate|pos|position)|(coord|pos|position) [xyz]|[xyz]坐标)$/;
const NUMBERED_AXIS = /^(pc|dim|component|comp|emb|embedding|umap|t ?sne) ?#$/;
const UNIT = /[([（]([^()[\]（）]+)[)\]）]$|[_ ](mm|cm|km|kg|ms|usd|eur|pct)$/i;

export interface Choices {
  scale: 'standard' | 'common';
  log: string[];
  rare: string[];
}

const isSkewed = ({ skews }: NumberEvidence): boolean =>
  skews.some(({ plain, logged }) => plain > HEAVY_SKEW && logged <= plain / 2);

const isRare = ({ unusual }: Evidence): boolean => unusual > 0 && unusual <= RARE_SHARE;

const allAlike = (keys: unknown[]): boolean => keys.every((key) => key && key === keys[0]);

function areAxes(patterns: string[]): boolean {
  if (patterns.length <= 3 && patterns.every((pattern) => pattern === 'x#')) return true;
  return patterns.every((pattern) => AXIS.test(pattern) || NUMBERED_AXIS.test(pattern));
}

/** The widest column's spread as a multiple of the narrowest's. */
function spreadRatio(columns: NumberEvidence[]): number {
  const deviations = columns.map(({ deviation }) => deviation);
  if (columns.length < MANY_COLUMNS) return max(deviations)! / min(deviations)!;
  const floor = min(columns, (column) => column.min);
  const filled = columns.filter((column) => !(isRare(column) && column.median === floor));
  const narrow =
    quantile(filled, NARROW_SHARE, ({ deviation }) => deviation) ?? median(deviations)!;
  return max(deviations)! / narrow;
}

/** Names suggest one unit and values confirm it, except where either is evidence enough. */
function shareOneUnit(columns: NumberEvidence[], isSeries: boolean): boolean {
  if (columns.length < 2) return false;
  if (isSeries) return true;
  // Ratings, flags and pixels run between the same two whole numbers.
  if (allAlike(columns.map((column) => column.whole && `${column.min} ${column.max}`))) return true;

  const patterns = columns.map(({ name }) => patternOf(name));
  if (areAxes(patterns)) return spreadRatio(columns) <= LIKE_AXES;
  const units = columns.map(({ name }) => UNIT.exec(name)?.[0].toLowerCase());
  const suggested = allAlike(patterns) || allAlike(units) || columns.length >= MANY_COLUMNS;
  return suggested && spreadRatio(columns) <= LIKE_SPREADS;
}

/** `series` names the columns that are one. `logged` is the user's choice, if they made one. */
export function decide(evidence: Evidence[], series: string[], logged: string[] | null): Choices {
  const numbers = evidence.filter((column) => column.type === 'number');
  const varying = numbers.filter(({ deviation }) => deviation > 0);
  const names = (columns: Evidence[]): string[] => columns.map(({ name }) => name);
  const steps = new Set(series);
  const inSeries = ({ name }: Evidence): boolean => steps.has(name);

  // The logarithm of some columns but not others would take them out of their one unit.
  const keepsUnit = logged === null || logged.length === 0 || logged.length >= varying.length;
  const common = keepsUnit && shareOneUnit(varying, numbers.every(inSeries));
  const alike = new Set<Evidence>(common ? numbers : numbers.filter(inSeries));
  const voters = varying.filter((column) => alike.has(column));
  const mostlySkewed = voters.filter(isSkewed).length > voters.length / 2;
  const skewed = numbers.filter((column) => (alike.has(column) ? mostlySkewed : isSkewed(column)));
  return {
    scale: common ? 'common' : 'standard',
    log: logged ?? names(skewed),
    rare: names(evidence.filter((column) => isRare(column) && !alike.has(column))),
  };
}
