import type { Pace } from './pace';

const STEPS_BETWEEN_CHECKS = 1 << 12;

/** The places from 0 to `length`, in order. A merge sort, since the built-in one cannot rest. */
export async function sortedPlaces(
  length: number,
  isBefore: (a: number, b: number) => boolean,
  pace: Pace,
): Promise<Int32Array> {
  let source = new Int32Array(length).map((_zero, place) => place);
  let target = new Int32Array(length);
  for (let width = 1; width < length; width *= 2) {
    let [left, middle, right, end] = [0, 0, 0, 0];
    const merge = (from: number, to: number): void => {
      for (let out = from; out < to; out++) {
        if (out === end) {
          left = out;
          middle = right = Math.min(length, out + width);
          end = Math.min(length, middle + width);
        }
        const takeRight = left === middle || (right < end && isBefore(source[right], source[left]));
        target[out] = takeRight ? source[right++] : source[left++];
      }
    };
    for (let from = 0; from < length; from += STEPS_BETWEEN_CHECKS) {
      merge(from, Math.min(length, from + STEPS_BETWEEN_CHECKS));
      if (pace.due()) await pace.rest();
    }
    [source, target] = [target, source];
  }
  return source;
}

/** Ascending and stable, with NaN last. */
export function placesByKey(keys: Float64Array, pace: Pace): Promise<Int32Array> {
  return sortedPlaces(
    keys.length,
    (a, b) => keys[a] < keys[b] || (Number.isNaN(keys[b]) && !Number.isNaN(keys[a])),
    pace,
  );
}
