import { ticks } from 'd3-array';

export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  ticks(count: number): number[];
}

/** An empty domain maps to the middle of the range. */
export function linearScale([low, high]: [number, number], [from, to]: [number, number]): Scale {
  const scale = (value: number): number =>
    from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
  scale.invert = (pixel: number): number => low + ((high - low) * (pixel - from)) / (to - from);
  scale.ticks = (count: number): number[] => ticks(low, high, count);
  return scale;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** Short enough for a narrow margin. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e15))
    return Number(value.toPrecision(2)).toExponential();
  return compact.format(value);
}
