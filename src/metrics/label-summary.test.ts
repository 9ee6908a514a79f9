import { expect, test } from 'vitest';
import { NOISE } from '../methods/run';
import { agreement } from './agreement';
import { levelSlots, summarizeLabels } from './label-summary';

test('a matched label wears its cluster’s colour, and no other label wears any cluster’s', () => {
  expect(levelSlots(Int32Array.of(2, -1, 0), [4, 0, 2], 4)).toEqual([2, 1, 4, 3]);
});

test('of many labels the largest are listed, with their clusters and the noise', () => {
  const groups = Array.from({ length: 50 }, (_, group) => group);
  const codes = Int32Array.from(groups.flatMap((group) => Array(group + 1).fill(group)));
  const known = { column: '', levels: groups.map(String), codes };
  const labels = codes.with(codes.length - 1, NOISE);
  const { lines, clusters, complete } = summarizeLabels(
    agreement(labels, 50, known),
    known,
    groups,
  );
  expect(complete).toBe(false);
  expect(lines.map(({ name }) => Number(name))).toEqual(groups.slice(20));
  expect(clusters).toEqual([...groups.slice(21), NOISE]);
  expect(lines.at(-1)).toMatchObject({ known: 50, after: 49, cluster: 49 });
  expect(lines.at(-1)!.counts.slice(-3)).toEqual([0, 49, 1]);
});
