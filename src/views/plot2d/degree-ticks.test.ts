import { expect, test } from 'vitest';
import { degreeTicks } from './degree-ticks';

function labels(part: 'longitude' | 'latitude', low: number, high: number) {
  const { tickvals, ticktext } = degreeTicks(part, [low, high], high - low, 500);
  return ticktext!.filter((_, i) => tickvals![i] >= low && tickvals![i] <= high).join(' ');
}

test('longitudes read on from the 180th meridian, to the east or the west, at any zoom', () => {
  expect(labels('longitude', -10, 310)).toBe('0 60 120 180 −120 −60');
  expect(labels('longitude', -182.5, -177.5)).toBe('178 179 180 −179 −178');
  expect(labels('longitude', 241.505, 241.555)).toBe('−118.49 −118.48 −118.47 −118.46 −118.45');
});

test('latitudes stop at the poles', () => {
  expect(labels('latitude', -110, 130)).toBe('−90 −60 −30 0 30 60 90');
});
