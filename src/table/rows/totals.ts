import { type DecimalMark, readLoosely } from '../cells/numbers';
import { type Cell, isBlank, textOf } from '../grid';
import type { Profile } from './profile';
import { FOOTER } from './thresholds';

const TOTAL = '(?:grand |sub)?totals?|sum|summe|(?:ins)?gesamt|totaal|totale';
const TOTAL_HAN = '合 *计|总 *计|合計|總計|小计|总和|汇总';
const MEAN = 'average|avg|mean|mittelwert|durchschnitt|moyenne';
const MEAN_HAN = '平均|均值';
const SPREAD =
  /^(?:median|min|max|minimum|maximum|sd|std\.?|st\.? ?dev\.?|count|n|中位数|最[大小]值|标准差)[:：]?$/i;

const ONLY_TOTAL = new RegExp(`^(?:${TOTAL}|${TOTAL_HAN})\\s*[:：]?$`, 'i');
const NAMES_TOTAL = new RegExp(`\\b(?:${TOTAL}|all|overall)\\b|${TOTAL_HAN}|全国|全部`, 'i');
const NAMES_MEAN = new RegExp(`\\b(?:${MEAN})\\b|${MEAN_HAN}`, 'i');

const ANY_SUMMARY = new RegExp(
  [NAMES_TOTAL, NAMES_MEAN, SPREAD].map(({ source }) => source).join('|'),
  'i',
);

export const labelOf = (row: Cell[]): string =>
  textOf(row.find((cell) => !isBlank(cell)) ?? '')
    .slice(0, 200)
    .trim();

function isUnnamed(row: Cell[], { kinds }: Profile): boolean {
  const naming = kinds.findIndex((kind) => kind === 'text' || kind === 'date');
  return naming >= 0 && isBlank(row[naming]);
}

/** By its name, or its lack of one. Only its numbers can tell, once the rows above are known. */
export function maySummarise(row: Cell[], profile: Profile): boolean {
  if (ANY_SUMMARY.test(labelOf(row))) return true;
  return isUnnamed(row, profile);
}

function numberIn(cell: Cell | undefined, mark: DecimalMark): number {
  return typeof cell === 'number' ? cell : readLoosely(textOf(cell ?? ''), mark).value;
}

interface Figures {
  value: number;
  sum: number;
  mean: number;
  low: number;
  high: number;
}

function figuresOf(row: Cell[], above: Cell[][], { kinds }: Profile, mark: DecimalMark): Figures[] {
  const columns = [...kinds.keys()].filter(
    (column) => kinds[column] !== 'text' && !Number.isNaN(numberIn(row[column], mark)),
  );
  return columns.slice(0, FOOTER.checkedColumns).map((column) => {
    const values = above.map((cells) => numberIn(cells[column], mark)).filter(Number.isFinite);
    const sum = values.reduce((total, value) => total + value, 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { value: numberIn(row[column], mark), sum, mean: sum / values.length, low, high };
  });
}

export interface RowsAbove {
  /** The first of them. */
  rows: Cell[][];
  count: number;
  /** One of them sums up the rest, so a row of medians after it is no surprise. */
  summarised: boolean;
}

const ONLY_MEAN = /^(?:average|mean|平均值?)\s*[:：]?$/i;

/** By its name alone, whatever its numbers. */
export const isNamedSummary = (row: Cell[]): boolean =>
  ONLY_TOTAL.test(labelOf(row)) || ONLY_MEAN.test(labelOf(row));

/** Whether a row at the end of the table sums up the rows above it. */
export function summarises(row: Cell[], above: RowsAbove, profile: Profile): boolean {
  const label = labelOf(row);
  if (above.count < 2) return false;
  if (ONLY_TOTAL.test(label) || (above.summarised && SPREAD.test(label))) return true;
  // The decimal mark is settled later, and the sums come out only under the right one.
  return (['.', ','] as const).some((mark) =>
    agrees(
      isUnnamed(row, profile) && !ANY_SUMMARY.test(label) ? '' : label,
      figuresOf(row, above.rows, profile, mark),
      above,
    ),
  );
}

export const namesTotal = (row: Cell[]): boolean => NAMES_TOTAL.test(labelOf(row));

/** Whether a row such as `North Total` sums up the group of rows above it, as in a pivot table. */
export function isSubtotal(row: Cell[], group: Cell[][], profile: Profile): boolean {
  if (profile.firstRelease || group.length < 2) return false;
  return (['.', ','] as const).some((mark) => {
    const figures = figuresOf(row, group, profile, mark);
    return figures.filter(addsUp).length > figures.length / 2;
  });
}

const addsUp = ({ value, sum, high }: Figures): boolean =>
  value > high && Math.abs(value - sum) <= FOOTER.sumError * Math.abs(sum);

function agrees(label: string, figures: Figures[], above: RowsAbove): boolean {
  const whole = above.rows.length === above.count;
  const isSum = (column: Figures): boolean => whole && addsUp(column);
  const isLarge = ({ value, sum, high }: Figures): boolean =>
    value > high && value >= FOOTER.subtotalled * sum;
  const isMean = ({ value, mean, low, high }: Figures): boolean =>
    Math.abs(value - mean) <= (whole ? FOOTER.meanError : FOOTER.sampledMeanError) * (high - low);
  const half = (test: (column: Figures) => boolean): boolean =>
    figures.length > 0 && figures.filter(test).length >= figures.length / 2;

  if (NAMES_MEAN.test(label)) return half(isMean);
  // A row of totals gives the mean of a rate, so its sums are enough.
  if (NAMES_TOTAL.test(label)) return figures.some(isSum) || half(isLarge);
  if (above.count < FOOTER.fewestSummed) return false;
  // Under any other name, such as World, every number must be a sum.
  if (label !== '') return figures.length > 1 && figures.every(isSum);
  const beyondHead = ({ value, sum, high }: Figures): boolean =>
    !whole && value > Math.max(sum, high);
  return half(isSum) || half(beyondHead);
}
