import { describe, expect, test } from 'vitest';
import { distance } from '../../core/distance';
import { SAIL } from '../../datasets/sunset';
import { race } from '../../teaching/race';
import { withReference } from '../../teaching/reference';
import { learn as en } from '../../messages/en/learn';
import { splitHeights } from '../../views/trees/layout';
import { figuresOf } from './figures';
import { settingsOf, stepOf } from './lesson';
import { LESSONS, RACE } from './lessons';
import { analyse, context } from './testing/analyse';

const analyses = new Map();

async function see(view, changes = {}) {
  const settings = { ...settingsOf(view), ...changes };
  const key = JSON.stringify(settings);
  if (!analyses.has(key)) analyses.set(key, await analyse(settings));
  const seen = analyses.get(key);
  const step = stepOf(view, seen.run.steps);
  return { ...seen, step, frame: await seen.run.frameAt(step, context) };
}

/** Names the option that a figure bears out, given the range that each option claims. */
const optionFor = (value, ranges) =>
  Object.keys(ranges).find((option) => value >= ranges[option][0] && value <= ranges[option][1]);
const when = (holds, option) => (holds ? option : 'none');
const allFound = ({ known }) => known.accuracy > 0.98;
const heightsOf = async ({ run }) => splitHeights((await run.hierarchy(context)).branches);
const colorsOf = (values) =>
  Array.from({ length: values.length / 3 }, (_, i) => values.subarray(3 * i, 3 * i + 3));
const isSail = (color) => distance(color, SAIL, 'euclidean') < 40;
const gain = ({ before, after }) => after.known.accuracy - before.known.accuracy;

/** For each page, the option that is true of the app. They also check what the feedback asserts. */
const TRUTHS = {
  'hand.assign': ({ after }) =>
    ({ '01111': 'a', '01110': 'b', '00011': 'c' })[after.frame.labels.join('')],
  'hand.update': ({ after }) => when(after.frame.centers.join() === '2.5,2,2,0', 'c'),
  'hand.settle': ({ before, after }) =>
    when(after.step > before.step && after.frame.labels.join() === before.frame.labels.join(), 'a'),
  'hand.best': ({ before, after }) => {
    expect([before.sse, after.sse]).toEqual([expect.closeTo(26.5), expect.closeTo(16 / 3)]);
    return when(after.sse < before.sse / 2, 'c');
  },

  'starts.exact': ({ after, figures }) => {
    // The Stirling number of the second kind, exactly.
    let row = [1n, ...Array(after.k).fill(0n)];
    for (let n = 0; n < after.rows; n++) {
      row = row.map((ways, k) => (k === 0 ? 0n : BigInt(k) * ways + row[k - 1]));
    }
    expect(figures.digits).toBe(String(row[after.k]).length);
    return when(row[after.k] > 10n ** 9n * 10n ** 18n, 'c');
  },
  'starts.stuck': ({ after }) => when(after.known.accuracy < 0.85 && after.iterations < 300, 'b'),
  'starts.spread': ({ before, after }) => when(allFound(after) && after.sse < before.sse / 2, 'a'),
  'starts.bisect': ({ after }) => when(allFound(after), 'b'),
  'starts.repair': ({ after }) => when(allFound(after), 'c'),

  'elbow.falls': ({ before, after }) => {
    expect([before.known.accuracy, after.sweep.picks.elbow, after.k]).toEqual([1, 4, 10]);
    const { sse } = after.sweep;
    return when(after.sse < before.sse && sse.every((y, i) => i === 0 || y < sse[i - 1]), 'b');
  },
  'elbow.reference': async ({ after }) => {
    expect(after.sweep.picks.gapMaximum).toBe(4);
    const { data, reference } = await withReference(after.matrix, after.fit, context.pace);
    const [own, even] = [data, reference].map(({ sse, sseOfOne }) => sse / sseOfOne);
    return when(even < 0.5 && even > 2 * own, 'c');
  },
  'elbow.nothing': ({ after, figures }) =>
    when(figures.widestGap < 0.15 && after.sweep.verdict.recommended === 1, 'a'),

  'scaling.raw': ({ after }) => {
    expect(after.known.accuracy).toBeLessThan(0.7);
    return when(after.shares.find(({ name }) => name.includes('Mass')).share > 0.99, 'b');
  },
  'scaling.standard': (seen) => optionFor(gain(seen), { b: [-1, -0.02], c: [0.2, 1] }),
  'scaling.same': (seen) => {
    const widest = seen.before.shares.toSorted((a, b) => b.share - a.share)[0];
    expect(widest.name).toBe('petal_length');
    return optionFor(gain(seen), { a: [-1, -0.02], c: [0.02, 1] });
  },

  'labels.naive': ({ after: { known } }) =>
    when(known.accuracy > 0.85 && known.accuracyBefore < 0.3, 'b'),
  'labels.reseed': (seen) => {
    const [first, second] = [seen.before, seen.after].map(({ known }) => known.accuracyBefore);
    return when(Math.abs(gain(seen)) < 0.02 && second < first - 0.1, 'a');
  },
  'labels.match': ({ after }) =>
    optionFor(after.known.accuracy, { a: [0.45, 0.55], b: [0.87, 0.93], c: [1, 1] }),
  'labels.extra': (seen) => optionFor(gain(seen), { a: [0.02, 1], c: [-1, -0.1] }),

  'shapes.moons': async ({ page }) => {
    const tries = [];
    for (let seed = 0; seed < 10; seed++) tries.push(await see(page.after, { seed }));
    return when(
      tries.every(({ known }) => known.accuracy < 0.9),
      'c',
    );
  },
  'shapes.chain': ({ after }) => when(after.k === 2 && allFound(after), 'a'),
  // The big group lies left of x = 3, and the small ones right of it.
  'shapes.sizes': ({ after }) =>
    ['none', 'a', 'b', 'c'][after.run.centers.filter((x, at) => at % 2 === 0 && x < 3).length],
  'shapes.peaks': async ({ page, after }) => {
    expect((await see(page.after, { bandwidth: 4 })).k).toBe(2);
    return when(after.k === 3 && allFound(after), 'c');
  },
  'shapes.densities': ({ before, after }) => {
    expect(before.known.accuracy).toBeGreaterThan(0.9);
    const { clusters, counts } = after.known.confusion;
    return when(counts[0][clusters.indexOf(-1)] > 0.7 * after.known.counts.known[0], 'a');
  },

  'soft.hard': ({ after: { matrix, frame } }) => {
    const own = matrix.values.filter((_, at) => at % 2 === 0 && frame.labels[at / 2] === 0);
    return when(Math.abs(own.reduce((a, b) => a + b) / own.length - frame.centers[0]) < 1e-9, 'c');
  },
  'soft.share': ({ after }) => when(after.noise === 0 && after.weakest < 0.55, 'b'),
  'soft.doubt': ({ after }) =>
    optionFor(after.doubtful / after.rows, { a: [0.8, 1], b: [0.05, 0.4], c: [0, 0.01] }),
  'soft.stretch': ({ before, after }) =>
    when(!allFound(before) && allFound(after) && after.iterations > 10, 'a'),
  'soft.round': ({ after }) => when(after.known.accuracy < 0.8, 'c'),

  'tree.height': async ({ after }) => {
    const { branches } = await after.run.hierarchy(context);
    const ancestors = (index) =>
      index === null ? [] : [index, ...ancestors(branches[index].parent)];
    const [a, e] = [0, 4].map((row) => ancestors(branches.findIndex((each) => each.row === row)));
    return { 2: 'a', 4: 'b', 5: 'c' }[branches[a.find((index) => e.includes(index))].height];
  },
  'tree.cut': async ({ after }) => {
    const heights = await heightsOf(after);
    expect(heights.slice(0, 2)).toEqual([4, 2]);
    return when(after.k === 2 && heights.filter((height) => height > 3).length === 1, 'a');
  },
  'tree.gap': async ({ after }) => {
    expect(allFound(after)).toBe(true);
    const heights = await heightsOf(after);
    const stretches = heights.slice(1).map((height, i) => heights[i] - height);
    return { 2: 'a', 4: 'b', 8: 'c' }[2 + stretches.indexOf(Math.max(...stretches))];
  },
  'tree.linkage': ({ before, after }) => when(!allFound(before) && allFound(after), 'c'),
  'tree.nothing': ({ after }) => when(Math.min(...after.run.sizes) > after.rows / 8, 'c'),

  'picture.two': ({ after: { matrix, run } }) => {
    const reds = matrix.values.filter((_, at) => at % 3 === 0 && run.labels[at / 3] === 0);
    return when(Math.abs(reds.reduce((a, b) => a + b) / reds.length - run.centers[0]) < 1, 'b');
  },
  'picture.sail': ({ after }) => {
    const sail = colorsOf(after.matrix.values).filter(isSail).length;
    expect(sail / after.rows).toBeGreaterThan(0.002);
    expect(sail / after.rows).toBeLessThan(0.01);
    return colorsOf(after.run.centers).some(isSail) ? 'a' : 'c';
  },
  'picture.bits': ({ after }) => {
    expect(colorsOf(after.run.centers).some(isSail)).toBe(true);
    return { 4: 'a', 8: 'b', 16: 'c' }[Math.log2(after.k)];
  },

  'speed.waste': ({ figures }) =>
    optionFor(figures.lateShare, { a: [0.4, 0.6], b: [0.15, 0.25], c: [0, 0.05] }),
  'speed.bounds': ({ before, after }) => {
    expect(after.distances).toBeLessThan(before.distances / 2);
    expect(after.sse).toBeCloseTo(before.sse, 4);
    const sameLabels = after.run.labels.join() === before.run.labels.join();
    return when(sameLabels && after.iterations === before.iterations, 'a');
  },
  'speed.sizes': async ({ page }) => {
    const heats = [];
    for (const n of RACE.sizes.slice(0, 2)) {
      const { matrix, fit, iterations } = await see(page.after, { n, maxIter: RACE.maxIter });
      expect(iterations).toBe(RACE.maxIter);
      heats.push(await race(matrix, fit, context));
    }
    expect(
      heats.every(({ on, off, sameLabels }) => sameLabels && on.distances < off.distances),
    ).toBe(true);
    expect(heats[1].rows).toBe(10 * heats[0].rows);
    return { 10: 'b', 100: 'c' }[heats[1].off.distances / heats[0].off.distances];
  },
};

const unfilled = (key, figures) =>
  [...en[key].matchAll(/\{\{(\w+)/g)].filter(([, name]) => !Number.isFinite(figures[name]));

describe.each(Object.values(LESSONS).flat())('$id', (page) => {
  test('its right answer is what the app does', async () => {
    const [before, after] = [await see(page.before), await see(page.after)];
    const figures = figuresOf(page.after, after, before);
    expect(await TRUTHS[page.id]({ page, before, after, figures })).toBe(page.right);
  });

  test('its steps exist, and every figure that it quotes is known by then', async () => {
    const [before, after] = [await see(page.before), await see(page.after)];
    expect(Math.min(before.step, after.step)).toBeGreaterThanOrEqual(0);
    const asked = figuresOf(page.before, before, before);
    expect([
      ...unfilled(`lesson.${page.id}.text`, asked),
      ...unfilled(`lesson.${page.id}.question`, asked),
      ...unfilled(`lesson.${page.id}.why`, figuresOf(page.after, after, before)),
    ]).toEqual([]);
  });
});
