import { ticks, tickStep } from 'd3-array';
import type { Translate } from '../../messages/message';
import { durationTicks } from '../plot/duration-ticks';

export interface Ruler {
  title: string;
  ticks: { value: number; label: string }[];
}

/** Labels that need more digits than this count from an origin instead. */
const MOST_DIGITS = 5;
const TITLE_LETTER_WIDTH = 6.5;

const magnitude = (value: number): number => Math.floor(Math.log10(Math.abs(value)) + 1e-9);
const withMinus = (text: string): string => text.replace(/^-/, '−');
const exponential = (value: number, digits: number): string =>
  Number(value.toPrecision(digits)).toExponential().replace('e+', 'e');

function labelOf(value: number, step: number, largest: number): string {
  if (Math.abs(value) < step / 2) return '0';
  if (largest >= 1e6 || step < 1e-4) return withMinus(exponential(value, MOST_DIGITS));
  const decimals = Math.max(0, -magnitude(step));
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return withMinus(new Intl.NumberFormat('en', { ...digits, useGrouping: 'min2' }).format(value));
}

/** Round ticks with short labels, for an axis `length` pixels long. */
export function rulerOf(
  name: string,
  [low, high]: [number, number],
  length: number,
  t: Translate,
  duration = false,
): Ruler {
  const count = Math.max(3, length / 80);
  const step = tickStep(low, high, count);
  const needed = magnitude(Math.max(-low, high)) - magnitude(step) + 1;
  const coarse = 10 ** (magnitude(step) + 2);
  const origin = needed > MOST_DIGITS ? Math.round((low + high) / 2 / coarse) * coarse : 0;
  const largest = Math.max(origin - low, high - origin);
  const offsets = ticks(low - origin, high - origin, count);

  const letters = Math.max(16, Math.floor(length / TITLE_LETTER_WIDTH));
  const title = name.length > letters ? `${name.slice(0, letters - 1).toWellFormed()}…` : name;
  if (duration) return { title, ticks: durationTicks(low, high, count) };
  const from = withMinus(origin.toLocaleString('en', { maximumSignificantDigits: 15 }));
  return {
    title: origin === 0 ? title : t('views.offsetAxis', { title, origin: from }),
    ticks: offsets.map((offset) => ({
      value: origin + offset,
      label: labelOf(offset, step, largest),
    })),
  };
}
