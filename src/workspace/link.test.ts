import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadTranslator } from '../messages/translator';
import { withChange } from './inputs';
import { sweepSettings } from './requests';
import { readLink, writeLink } from './link';
import { DEFAULTS } from './settings';

test('an empty link gives the documented defaults', () => {
  const { settings, step, problems } = readLink('');
  expect(settings).toMatchObject({
    data: 'blobs',
    n: 600,
    d: 2,
    centers: 5,
    std: 1,
    dataSeed: 7,
    algo: 'kmeans',
    seed: 0,
    init: 'greedy',
    restarts: 1,
    refine: true,
    maxIter: 300,
    tol: 0,
    sweep: true,
    kMax: 20,
    refs: 20,
    reference: 'pca',
    dispersion: 'squared',
    encoding: 'utf-8',
  });
  expect([step, problems]).toEqual([null, []]);
});

test.each([
  ['k=0', 'k', 'a whole number from 1 to 256'],
  ['k=2.5', 'k', 'a whole number from 1 to 256'],
  ['n=', 'n', 'a whole number from 1'],
  ['init=constructor', 'init', 'greedy, random'],
  ['eps=0', 'eps', 'a number above 0'],
  ['start=0,2;0', 'start', 'centres of equal length'],
  ['encoding=klingon', 'encoding', 'utf-8'],
  ['step=-1', 'step', 'or end'],
  ['lesson=8', 'lesson', 'hand, starts, elbow'],
])('%s is refused by name, with what it accepts', async (query, name, accepts) => {
  const t = await loadTranslator('en');
  const { settings, problems } = readLink(`?${query}&seed=4`);
  expect(problems.map((problem) => t(problem))).toEqual([expect.stringContaining(accepts)]);
  expect(t(problems[0])).toContain(`“${name}”`);
  expect([settings[name], settings.seed]).toEqual([DEFAULTS[name], 4]);
});

test('a link may name a lesson', () => {
  expect(['', '?lesson=elbow'].map((link) => readLink(link).lesson)).toEqual([null, 'elbow']);
});

test('any settings survive being written to a link and read back', () => {
  const name = fc.string({ unit: 'grapheme' });
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const settings = fc.record({
    column: fc.array(name, { minLength: 1 }),
    label: name,
    separator: fc.constantFrom(' ', '\t', ';', '|'),
    type: fc.array(fc.tuple(name, fc.constantFrom('number', 'text'))),
    points: fc.array(fc.tuple(number, number), { maxLength: 300, size: 'max' }),
    omit: fc.array(fc.integer({ min: 1, max: 1000 })),
    refine: fc.boolean(),
    k: fc.option(fc.integer({ min: 1, max: 256 })),
  });
  fc.assert(
    fc.property(settings, (given) => {
      const link = new URL(writeLink({ ...DEFAULTS, ...given }), 'http://localhost/');
      expect(link.search.length).toBeLessThan(4100);
      expect(readLink(link.search + link.hash).settings).toEqual({ ...DEFAULTS, ...given });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('of two values that conflict, the later one is dropped and the reason given', () => {
  const { settings, problems } = readLink('t1=1&t2=2');
  expect(settings).toMatchObject({ t1: 1, t2: null });
  expect(problems.map((problem) => problem.params)).toMatchObject([
    { name: 't2', why: { key: 'field.thresholdOrder' } },
  ]);
});

test('a param that two methods read differently takes the default of each', () => {
  const { settings } = readLink('algo=mixture&maxIter=7&seed=5');
  expect(settings).toMatchObject({ tol: 0.001, restarts: 20, maxIter: 7 });
  expect(readLink('algo=mixture&tol=0').settings.tol).toBe(0);
  const forKMeans = { tol: 0, restarts: 1, maxIter: 300, seed: 5 };
  expect(sweepSettings(settings)).toMatchObject(forKMeans);
  expect(withChange({ settings }, { algo: 'kmeans' }).settings).toMatchObject(forKMeans);
});

test.each([
  ['data=file', true],
  ['data=file&scale=none&seed=3', true],
  ['data=moons&algo=auto&k=3', true],
  ['data=moons', false],
  ['data=file&k=3', false],
  ['data=file&refine=off', false],
  ['data=file&algo=kmeans', false],
])(
  'whether the method of %s follows the verdict is %s, and its link says the same',
  (link, follows) => {
    const { settings, problems } = readLink(link);
    expect([settings.followsVerdict, settings.algo, problems]).toEqual([follows, 'kmeans', []]);
    expect(readLink(writeLink(settings)).settings).toEqual(settings);
  },
);

test('a method that can choose k does so when it is picked, unless the link names one', () => {
  expect(withChange(readLink('k=7'), { algo: 'hdbscan' }).settings.k).toBeNull();
  expect(readLink('algo=hdbscan&k=7').settings.k).toBe(7);
});
