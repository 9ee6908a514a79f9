import { looseNumber } from '../cells/numbers';
import { isYear } from '../cells/numeric-dates';
import { type Cell, isBlank, textOf } from '../grid';
import type { Profile } from './profile';
import { NUMERIC_NAMES } from './thresholds';

const stepsOf = (run: number[]): number[] => run.slice(1).map((value, i) => value - run[i]);

function isOrdered(run: number[]): boolean {
  const steps = stepsOf(run);
  return steps.every((step) => step > 0) || steps.every((step) => step < 0);
}

const numberAt = (cells: Cell[], column: number): number =>
  looseNumber(textOf(cells[column] ?? ''));
const [EARLY, LATE] = NUMERIC_NAMES.nearYears;
const isFarFromYears = (value: number): boolean => value < EARLY || value > LATE;

/** Whether a row's only numbers are years, in any order, over columns that do not hold years. */
export function holdsYears(row: Cell[], { rows }: Profile): boolean {
  const columns = [...row.keys()].filter((column) => !Number.isNaN(numberAt(row, column)));
  const isYears = (cells: Cell[]): boolean =>
    columns.every((column) => isYear(numberAt(cells, column)));
  return (
    columns.length > 1 && isYears(row) && !rows.some((other) => other !== row && isYears(other))
  );
}

/** Whether a file's only row is a header: `id,1,2`, `2019,2020` or pandas' `0,1,2`. */
export function namesAlone(row: Cell[]): boolean {
  const values = row.map((_, column) => numberAt(row, column)).filter(Number.isFinite);
  if (!values.every(Number.isInteger) || !isOrdered(values)) return false;
  return values.length < row.length || values.every((value, i) => isYear(value) || value === i);
}

/** Whether a row's numbers name the columns, as years, wavelengths or pandas' 0, 1, 2 do. */
export function namesByNumber(row: Cell[], { kinds, rows }: Profile): boolean {
  const columns = [...kinds.keys()].filter(
    (column) => kinds[column] === 'number' && !Number.isNaN(numberAt(row, column)),
  );
  const numbersOf = (cells: Cell[]): number[] =>
    columns.map((column) => numberAt(cells, column)).filter(Number.isFinite);
  const values = numbersOf(row);
  const others = rows.filter((other) => other !== row);
  if (values.length === 0 || others.length === 0 || !isOrdered(values)) return false;

  const below = others.flatMap(numbersOf);
  const even = new Set(stepsOf(values)).size === 1;
  if (values.every(isYear)) {
    const farFromYears = below.every(isFarFromYears);
    if (farFromYears && (values.length > 1 || others.length >= NUMERIC_NAMES.rowsBelowOneYear))
      return true;
    const series = even && (values.length > 2 || Math.abs(values[1] - values[0]) === 1);
    if (series && !below.every(isYear)) return true;
  }

  const fromZero = values.length > 1 && values.every((value, i) => value === i);
  if (fromZero && isBlank(row[0]) && others.every(([first]) => !isBlank(first))) return true;
  const wholeShare = below.filter(Number.isInteger).length / below.length;
  if (fromZero && wholeShare < NUMERIC_NAMES.wholeBelowCounting) return true;
  if (
    values.length > 2 &&
    values.every(Number.isInteger) &&
    wholeShare < NUMERIC_NAMES.wholeBelowAny
  )
    return true;
  // A long enough run is no accident, unless the data runs in order too.
  const run = even ? NUMERIC_NAMES.evenRun : NUMERIC_NAMES.unevenRun;
  return values.length >= run && !others.some((other) => isOrdered(numbersOf(other)));
}
