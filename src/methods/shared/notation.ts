import { type Metric, distance, dot, squaredDistance } from '../../core/distance';
import { formatNumber } from '../../messages/numbers';

// Formulas as plain text. They hold symbols and numbers only, so they read the same in any language.

export type Side = string | { over: string; under: string };
/** Sides that are equal: the rule first, then its numbers, and the result last. */
export type Equation = Side[];

type Point = ArrayLike<number>;

/** A longer sum or point is cut short with an ellipsis. */
export const MOST_TERMS = 4;

/** Enough for the means and distances of a small exercise to be checked on a calculator. */
export const numeral = (value: number): string => formatNumber(value).replace(/^-/, '−');
const operand = (value: number): string => (value < 0 ? `(${numeral(value)})` : numeral(value));

export const indexed = (symbol: string, index: number): string =>
  symbol + String(index).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);

export function series(count: number, term: (index: number) => string, joiner = ' + '): string {
  const shown = count > MOST_TERMS ? MOST_TERMS - 1 : count;
  const terms = Array.from({ length: shown }, (_, index) => term(index));
  return [...terms, ...(shown < count ? ['…'] : [])].join(joiner);
}

export const vector = (point: Point): string =>
  `(${series(point.length, (j) => numeral(point[j]), ', ')})`;

/** What one row adds to the total that K-means lowers. */
export const costOf = (a: Point, b: Point, metric: Metric): number =>
  metric === 'euclidean' ? squaredDistance(a, b) : distance(a, b, metric);

export const squaredIfEuclidean = (text: string, metric: Metric): string =>
  metric === 'euclidean' ? `${text}²` : text;

export function distanceEquation(name: string, a: Point, b: Point, metric: Metric): Equation {
  const gap = (j: number): string => `${numeral(a[j])} − ${operand(b[j])}`;
  const result = numeral(distance(a, b, metric));
  if (metric === 'manhattan') return [name, series(a.length, (j) => `|${gap(j)}|`), result];
  if (metric === 'euclidean') {
    const squares = series(a.length, (j) => `(${gap(j)})²`);
    return [name, `√(${squares})`, `√${numeral(squaredDistance(a, b))}`, result];
  }
  const [lengthA, lengthB] = [a, b].map((point) => numeral(Math.sqrt(dot(point, point))));
  return [name, '1 − cos θ', `1 − ${operand(dot(a, b))} / (${lengthA} × ${lengthB})`, result];
}
