import { isValue, kindOf } from '../cells/kind';
import { looseNumber } from '../cells/numbers';
import { type Cell, countFilled, isBlank, textOf } from '../grid';
import { fitOf, type Profile, startsComment } from './profile';

const UNIT =
  /^(?:[[(].*[\])]|:?-{2,}:?|[%°‰\p{Sc}].{0,2}|(?:[kcmnµμ]?(?:[mglsvwaj]|hz|pa|wh|mol)[23²³]?|hpa|h|hrs?|min|sec|days?|years?|yrs?|deg ?[cf]?|ppm|ppb|lbs?|ft|in|usd|eur|units?|count|kcal|bpm|mmhg|mph)(?:\/\S{1,6})?)$/iu;

/** A header's names, without the comment sign that NumPy puts first, and in line with the data. */
export function namesIn(row: Cell[], { width, kinds, rows }: Profile): string[] {
  const names = row.map(textOf);
  if (names[0] === '#' && names.length === width + 1) names.shift();
  else if (startsComment(row)) names[0] = names[0].replace(/^\S+\s+/, '');
  // R's write.table gives the column of row names no header cell at all.
  const rowNames =
    names.length === width - 1 &&
    kinds[width - 1] !== 'missing' &&
    new Set(rows.map((cells) => cells[0])).size === rows.length &&
    rows.every(([first]) => !/^-?\d*[.,]\d+$/.test(textOf(first)));
  return rowNames ? ['', ...names] : names;
}

function numbersIn(row: Cell[], { kinds }: Profile): [column: number, value: number][] {
  return kinds
    .map((_, column): [number, number] => [column, looseNumber(textOf(row[column] ?? ''))])
    .filter(([column, value]) => kinds[column] === 'number' && !Number.isNaN(value));
}

/** Numbers that name columns: years, wavelengths, or pandas' 0, 1, 2. */
export function namesByNumber(row: Cell[], profile: Profile): boolean {
  const numbers = numbersIn(row, profile);
  const values = numbers.map(([, value]) => value);
  const steps = (run: number[]): number[] => run.slice(1).map((value, i) => value - run[i]);
  const ordered = (run: number[]): boolean =>
    steps(run).every((step) => step > 0) || steps(run).every((step) => step < 0);
  if (values.length === 0 || !ordered(values)) return false;

  const others = profile.rows.filter((other) => other !== row);
  const below = (column: number): number[] =>
    others.map((other) => looseNumber(textOf(other[column]))).filter(Number.isFinite);
  const isYear = (value: number): boolean =>
    Number.isInteger(value) && value >= 1800 && value <= 2100;
  const even = new Set(steps(values)).size === 1;
  if (others.length === 0) return false;
  if (values.every(isYear)) {
    const unlike = numbers.every(([column]) => below(column).every((v) => v < 1000 || v > 4000));
    const allYears = numbers.every(([column]) => below(column).every(isYear));
    if (unlike && (values.length > 1 || others.length >= 4)) return true;
    if (!allYears && (values.length >= 3 ? even : Math.abs(values[1] - values[0]) === 1))
      return true;
  }
  if (values.length > 1 && values.every((value, i) => value === i)) {
    const fractions = numbers.every(([column]) => !below(column).every(Number.isInteger));
    if (fractions || (isBlank(row[0]) && others.every(([first]) => !isBlank(first)))) return true;
  }
  const othersOrdered = others.some((other) =>
    ordered(numbersIn(other, profile).map(([, v]) => v)),
  );
  return !othersOrdered && values.length >= (even ? 5 : 10);
}

/** Units or descriptions under the names, or the rule in a Markdown table. */
export function describesColumns(row: Cell[], profile: Profile): boolean {
  const { fits, clashes } = fitOf(row, profile);
  if (fits > 0) return false;
  const cells = row
    .filter((cell, column) => isValue(profile.kinds[column] ?? 'text') && !isBlank(cell))
    .map((cell) => textOf(cell).trim());
  if (
    cells.length > 0 &&
    row.every((cell) => isBlank(cell) || /^\s*:?-{3,}:?\s*$/.test(textOf(cell)))
  ) {
    return true;
  }
  const units = cells.filter((cell) => UNIT.test(cell)).length;
  return (
    (clashes > 0 && units >= cells.length / 2) || (clashes > 2 && new Set(cells).size === clashes)
  );
}

function looksLikeHeader(row: Cell[], profile: Profile): boolean {
  const names = namesIn(row, profile);
  if (countFilled(names) < Math.min(profile.filled / 2, 3)) return false;
  if (startsComment(row) && names.length !== profile.width) return false;
  if (!profile.kinds.some(isValue)) return true;
  const { fits, clashes } = fitOf(names, profile);
  return (clashes > 0 && clashes >= fits) || namesByNumber(names, profile);
}

function looksLikeData(row: Cell[], profile: Profile): boolean {
  const { fits, clashes } = fitOf(row, profile);
  const complete = countFilled(row) >= Math.min(profile.filled, Math.max(3, profile.filled / 2));
  return complete && fits > clashes && !startsComment(row);
}

/** Where the table starts, when a blank row parts it from lines such as `Exported,2024-01-31`. */
function afterDetails(sample: Cell[][], profile: Profile): number {
  let start = 0;
  for (let i = 1; i < Math.min(sample.length / 2 + 2, sample.length - 1, 30); i++) {
    if (countFilled(sample[i - 1]) > 2) break;
    const parted = countFilled(sample[i - 1]) === 0 && profile.kinds.some(isValue);
    const whole = countFilled(sample[i]) >= profile.filled;
    if (
      parted &&
      whole &&
      fitOf(sample[i], profile).fits === 0 &&
      looksLikeHeader(sample[i], profile)
    ) {
      start = i;
    }
  }
  return start;
}

/** The header's row from 1, or 0 for none: the fullest row of names before the first row of data. */
export function findHeaderRow(sample: Cell[][], profile: Profile): number {
  let best = { row: 0, score: -Infinity };
  for (let i = afterDetails(sample, profile); i < sample.length; i++) {
    const row = sample[i];
    if (countFilled(row) === 0) continue;
    if (!looksLikeHeader(row, profile)) {
      if (looksLikeData(row, profile)) break;
      continue;
    }
    const names = namesIn(row, profile);
    const filled = names.filter((name) => !isBlank(name));
    // Without numbers to go by, the first row of full width is the header.
    if (!profile.kinds.some(isValue)) {
      if (filled.length >= profile.filled - 1 && filled.length >= Math.min(2, profile.filled)) {
        if (!startsComment(row)) return i + 1;
      }
    }
    const score =
      filled.length * 0.6 +
      new Set(filled).size * 0.1 -
      (names.length === profile.width && row.length >= profile.width ? 0 : 0.5) -
      Math.max(0, filled.length - profile.width) -
      (startsComment(row) ? 0.3 : 0) -
      (names[0].trim().endsWith(':') ? 0.3 : 0);
    // A row of names with an unnamed index is as full as the row of text below it.
    const margin =
      best.row > 0 && isBlank(sample[best.row - 1][0]) && kindOf(row[0]) !== 'text' ? 0.8 : 0;
    const units = best.row === i && best.score > 0.35 * profile.filled && isUnitsRow(row);
    if (score > best.score + margin && !units) best = { row: i + 1, score };
    if (fitOf(names, profile).fits > 0) break;
  }
  return best.row;
}

function isUnitsRow(row: Cell[]): boolean {
  return row.filter((cell) => UNIT.test(textOf(cell).trim())).length > countFilled(row) / 2;
}
