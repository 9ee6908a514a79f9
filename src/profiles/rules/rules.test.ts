import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { clusters as en } from '../../messages/en/clusters';
import { addMessages } from '../../messages/translator';
import { english, times } from '../../prepare/testing/tables';
import { profileClusters } from '../profile';
import { clusteredBy } from '../testing/clustered';
import { ruleFinder } from './rules';

addMessages({ en, zh: {} });

async function ruleOf(cluster: number, ...given: Parameters<typeof clusteredBy>) {
  const clustered = await clusteredBy(...given);
  const find = ruleFinder(clustered, await profileClusters(clustered, flatOut));
  const rule = await find(cluster, flatOut);
  return rule && { ...rule, text: english(rule.text) };
}

// A grid of 20 by 20 points, at 2.5, 7.5 and so on up to 97.5.
const income = times(400, (row) => 2.5 + 5 * (row % 20));
const score = times(400, (row) => 2.5 + 5 * Math.floor(row / 20));
const labelled = (holds: (row: number) => boolean) => times(400, (row) => Number(holds(row)));

test('a corner gets one round bound on each column', async () => {
  const labels = labelled((row) => income[row] > 70 && score[row] > 60);
  expect(await ruleOf(1, labels, { income, score })).toEqual({
    text: 'income over 70 and score over 60',
    own: 48,
    others: 0,
  });
});

test('a cluster in the middle is bounded on both sides', async () => {
  const labels = labelled((row) => [income, score].every((x) => x[row] > 40 && x[row] < 65));
  expect((await ruleOf(1, labels, { income, score }))!.text).toBe(
    'income over 40 but under 65 and score over 40 but under 65',
  );
});

test('a bound stays near its cluster, however wide the gap', async () => {
  const size = [1.5, 2, 3, 76, 78, 80];
  expect((await ruleOf(1, [0, 0, 0, 1, 1, 1], { size }))!.text).toBe('size over 70');
  expect((await ruleOf(0, [0, 0, 0, 1, 1, 1], { size }))!.text).toBe('size under 10');
});

test('whole numbers get whole bounds', async () => {
  const items = [1, 1, 2, 3, 3, 4, 5];
  const rule = await ruleOf(1, [0, 0, 1, 1, 1, 2, 2], { items }, { columns: ['items'] });
  expect(rule!.text).toBe('items over 1 but under 4');
});

test('a chequerboard, noise and a lone cluster have no rule', async () => {
  const chequered = labelled((row) => (row + Math.floor(row / 20)) % 4 === 0);
  expect(await ruleOf(1, chequered, { income, score })).toBeNull();
  expect(await ruleOf(-1, [0, 0, 1, -1], { size: [1.5, 2, 8, 30] })).toBeNull();
  expect(await ruleOf(0, [0, 0, 0], { size: [1.5, 2, 8] })).toBeNull();
});

test('categories and ordered answers are given in their own words', async () => {
  const labels = [0, 0, 1, 1, 1, 1];
  const town = ['York', 'York', 'Leeds', 'Hull', 'Leeds', 'Hull'];
  const columns = ['town'];
  expect((await ruleOf(0, labels, { town }, { columns }))!.text).toBe('town is “York”');
  expect((await ruleOf(1, labels, { town }, { columns }))!.text).toBe('town is not “York”');
  const liking = ['no', 'barely', 'some', 'much', 'some', 'much'];
  const order = [{ columns: ['liking'], levels: ['no', 'barely', 'some', 'much'] }];
  const ordered = (cluster) => ruleOf(cluster, labels, { liking }, { columns: ['liking'], order });
  expect((await ordered(0))!.text).toBe('liking “barely” or lower');
  expect((await ordered(1))!.text).toBe('liking “some” or higher');
});

test('the counts are true of the rule as it reads, beyond the sample and with missing cells', async () => {
  const table = fc.record({
    rows: fc.constantFrom(40, 9000),
    unit: fc.constantFrom(1e-7, 0.37, 1, 12_345.678),
    shift: fc.constantFrom(0, -50, 1e6),
  });
  await fc.assert(
    fc.asyncProperty(table, async ({ rows, unit, shift }) => {
      const wave = (row: number, speed: number) => 100 * ((row * speed) % 1);
      const [a, b] = [Math.SQRT2, Math.PI].map((speed) =>
        times(rows, (row) => (row % 31 === 5 ? null : (shift + wave(row, speed)) * unit)),
      );
      const labels = times(rows, (row) => Number(wave(row, Math.SQRT2) + wave(row, Math.PI) > 110));
      const settings = { missing: 'median' as const, columns: ['a', 'b'] };
      const { text, own, others } = (await ruleOf(1, labels, { a, b }, settings))!;
      const meets = (row: number) =>
        text.split(' and ').every((phrase) => {
          const cell = { a, b }[phrase[0]]![row];
          const bound = (word: string) =>
            new RegExp(`${word} (\\S+)`).exec(phrase)?.[1].replaceAll(',', '');
          const [low, high] = [bound('over') ?? -Infinity, bound('under') ?? Infinity];
          return cell !== null && cell > Number(low) && cell < Number(high);
        });
      const count = (label: number) => labels.filter((each, row) => each === label && meets(row));
      expect([own, others]).toEqual([count(1).length, count(0).length]);
    }),
    { seed: 1, numRuns: 12 },
  );
});
