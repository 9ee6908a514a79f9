import { expect, test } from 'vitest';
import { resultOf } from '../plot/testing/plots';
import { nextBatch, SMALLEST_BATCH, spreadOrder } from './batches';

test.each([0, 5, 1009, 20_000])('each of %i rows is drawn once', (rows) => {
  expect(resultOf(spreadOrder(rows)).toSorted()).toEqual(
    Uint32Array.from({ length: rows }, (_, i) => i),
  );
});

test('a thinned cloud keeps its share of every part of a sorted table', () => {
  const tenths = Array.from({ length: 10 }, () => 0);
  for (const row of resultOf(spreadOrder(200_000)).subarray(0, 5000))
    tenths[Math.floor(row / 20_000)]++;
  for (const count of tenths) expect(Math.abs(count - 500)).toBeLessThan(25);
});

test('batches settle below a long task on a slow device, and reach a million on a fast one', () => {
  const settled = (pointsPerMs) => {
    let batch = SMALLEST_BATCH;
    for (let frame = 0; frame < 60; frame++) batch = nextBatch(batch, batch / pointsPerMs);
    return batch;
  };
  expect(settled(500) / 500).toBeLessThan(50);
  expect(settled(100_000)).toBeGreaterThan(1_000_000);
});
