export interface Duration {
  seconds: number;
  /** `1:02:03`, `2:03`, or a form that no time of day has, such as `27:00:00` or `1h 30m`. */
  form: 'threeParts' | 'twoParts' | 'elapsed';
  /** Written with words or letters for its parts. */
  spelt: boolean;
}

const SECONDS_IN = new Map(
  Object.entries({
    'd day days 天': 86_400,
    'h hr hrs hour hours 小时 时': 3600,
    'm min mins minute minutes 分 分钟 ′': 60,
    's sec secs second seconds 秒 ″': 1,
  }).flatMap(([words, seconds]) => words.split(' ').map((word) => [word, seconds])),
);

// Python writes `2 days 03:00:00` or `2 days, 3:00:00`.
const CLOCK = /^([-+]?)(?:(\d+) days?,? )?(\d{1,5}):([0-5]\d)(?::([0-5]\d))?(?:[.,](\d+))?$/;
const PART = /(\d+(?:\.\d+)?) ?([a-z\p{sc=Han}′″]+)[ ,]*/giuy;
const ISO = /^P(?:(\d+)D)?T(?=\d)(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/;

/** The seconds in one of this unit, if it is a unit of time. */
export const secondsIn = (unit: string): number | undefined => SECONDS_IN.get(unit.toLowerCase());

function ofClock([, sign, days, first, second, third, fraction]: string[]): Duration {
  const clock = [first, second, third]
    .filter((part) => part !== undefined)
    .reduce((sum, part) => sum * 60 + Number(part), 0);
  const size = Number(`${Number(days ?? 0) * 86_400 + clock}.${fraction ?? 0}`);
  const elapsed = sign || days || Number(first) > 24 || (fraction && !third);
  return {
    seconds: sign === '-' ? -size : size,
    form: elapsed ? 'elapsed' : third ? 'threeParts' : 'twoParts',
    spelt: days !== undefined,
  };
}

/** Two or more parts, largest first. One part alone is a number with a unit. */
function sumOfParts(text: string): number {
  let [seconds, length, count, previous] = [0, 0, 0, Infinity];
  for (const [whole, amount, unit] of text.matchAll(PART)) {
    const size = secondsIn(unit) ?? Infinity;
    if (size >= previous) return NaN;
    seconds += Number(amount) * size;
    length += whole.length;
    previous = size;
    count++;
  }
  return count > 1 && length === text.length ? seconds : NaN;
}

/** Two parts are minutes and seconds. Whether a clock is a time of day is the column's to say. */
export function durationOf(text: string): Duration | undefined {
  const clock = CLOCK.exec(text);
  if (clock) return ofClock(clock);
  const iso = ISO.exec(text);
  const seconds = iso
    ? [86_400, 3600, 60, 1].reduce((sum, size, i) => sum + size * Number(iso[i + 1] ?? 0), 0)
    : sumOfParts(text);
  return Number.isNaN(seconds) ? undefined : { seconds, form: 'elapsed', spelt: true };
}
