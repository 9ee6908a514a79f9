import { expect, test } from 'vitest';
import { durationTicks } from './duration-ticks';

test.each([
  [1090, 1845, ['0:20:00', '0:25:00', '0:30:00']],
  [11_000, 20_500, ['4:00:00', '5:00:00']],
  [58.1, 59.9, ['0:00:58.5', '0:00:59', '0:00:59.5']],
  [0, 600_000, ['0:00:00', '50:00:00', '100:00:00', '150:00:00']],
])('from %d to %d seconds, the ticks are %j', (low, high, labels) => {
  expect(durationTicks(low, high, 4).map(({ label }) => label)).toEqual(labels);
});
