import { range, tickStep } from 'd3-array';
import { clockText } from '../../table/notation';

/** Round lengths of time, in seconds. Beyond them, steps are round numbers of seconds or hours. */
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600];
const HOUR = 3600;

/** About `count` ticks for an axis of seconds, labelled as durations. */
export function durationTicks(
  low: number,
  high: number,
  count: number,
): { value: number; label: string }[] {
  const rough = (high - low) / count;
  const step =
    rough < 1
      ? Math.max(0.001, tickStep(low, high, count))
      : (STEPS.find((each) => each >= rough) ?? HOUR * tickStep(low / HOUR, high / HOUR, count));
  return range(Math.ceil(low / step), Math.floor(high / step) + 1).map((index) => ({
    value: index * step,
    label: clockText(index * step),
  }));
}
