import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { METRICS } from '../core/distance';
import { flatOut } from '../core/pace';
import { localPool } from '../core/pool';
import { Cancelled } from '../core/problem';
import { learn as en } from '../messages/en/learn';
import { message } from '../messages/message';
import { addMessages } from '../messages/translator';
import { learn as zh } from '../messages/zh/learn';
import { accountOf } from '../teaching/step-account';
import { applyRule } from './apply-rule';
import { METHODS } from './registry';
import { finish, NOISE } from './run';
import { ALGORITHMS, defaultsFor, methodOf, OWN_K, paramsInForce, roleOfK } from './settings';
import { context, dataset, expectCompleteSentences, matrixOf } from './testing/runs';

// The checks that every registered method passes.

addMessages({ en, zh });

function settingsOf(algo, changes = {}) {
  const settings = defaultsFor(algo);
  return { ...settings, k: roleOfK(settings) === 'optional' ? OWN_K : 4, ...changes };
}

async function fit(matrix, settings, overrides = {}) {
  const method = await methodOf(settings.algo).fit();
  return finish(method(matrix, settings, { ...context, ...overrides }));
}

/** The defaults, and then each other value of each choice that can run unaided. */
function variantsOf({ id, params }) {
  const others = Object.entries(params).flatMap(([name, { form, default: value }]) =>
    (typeof value === 'boolean' ? [!value] : (form.options ?? []))
      .filter((option) => option !== value)
      .map((option) => ({ [name]: option })),
  );
  const refused = (changes) =>
    changes.init === 'manual' || (id === 'meanshift' && METRICS.includes(changes.metric));
  return [{}, ...others.filter((changes) => !refused(changes))];
}

async function expectSound(matrix, settings) {
  const run = await fit(matrix, settings);
  const { k, labels, sizes, centers, strengths = [] } = run;
  expect(labels).toHaveLength(matrix.rows);
  expect(labels.every((label) => label >= NOISE && label < k)).toBe(true);
  expect(sizes).toEqual(Array.from({ length: k }, (_, c) => labels.filter((l) => l === c).length));
  expect(sizes).not.toContain(0);
  expect(centers).toHaveLength(k * matrix.dims);
  expect([...centers, run.sse].every(Number.isFinite)).toBe(true);
  expect(strengths.every((strength) => strength >= 0 && strength <= 1)).toBe(true);

  const last = await run.frameAt(run.steps.length - 1, context);
  expect(last.labels).toEqual(labels);
  expect(last.strengths).toEqual(run.strengths);
  if (!methodOf(settings.algo).traits.centers) expect(last.centers).toHaveLength(0);
  await expectExplained(matrix, { ...settings, ...run.resolved }, run);
  return run;
}

/** Every step lights a line of pseudocode, has its numbers, and reads whole in both languages. */
async function expectExplained(matrix, settings, run) {
  const lit = methodOf(settings.algo)
    .pseudocode(settings)
    .flatMap(([, , ...kinds]) => kinds);
  const texts = [];
  for (const [step, { kind }] of run.steps.entries()) {
    expect(lit).toContain(kind);
    const frame = await run.frameAt(step, context);
    for (const focus of [null, matrix.rows - 1]) {
      const shown = { matrix, run, settings, step, frame, focus, nameOf: String, context };
      const { setup, equations, conclusion = setup } = (await accountOf(shown)).working;
      expect(equations.length).toBeGreaterThan(0);
      // A figure that is not finite is written as a dash.
      expect(JSON.stringify(equations)).not.toMatch(/–|undefined|NaN/);
      texts.push(setup, conclusion);
    }
  }
  await expectCompleteSentences(run, texts);
}

const blobs = (rows, settings?) => dataset('blobs', rows, settings).matrix;
const repeated = (points, times) => matrixOf(Array(times).fill(points).flat());

test('every folder that defines a method is registered under its name', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
  const folders = files.flatMap((file) => /^(\w+)[/\\]index\.ts$/.exec(file)?.[1] ?? []);
  expect(ALGORITHMS.toSorted()).toEqual(folders.toSorted());
});

describe.each(METHODS.map((method) => [method.id, method]))('%s', (id, method) => {
  test.each(variantsOf(method))('is sound and explains every step with %j', async (changes) => {
    await expectSound(blobs(80), settingsOf(id, changes));
  });

  test.each([
    ['one row', blobs(1), 1],
    ['one column', blobs(60, { d: 1 }), 60],
    ['more columns than rows', blobs(8, { d: 12 }), 8],
    ['identical rows', repeated([[3, -0.1]], 40), 1],
    [
      'three rows, repeated',
      repeated(
        [
          [0, 0],
          [0, 5],
          [9, 1],
        ],
        14,
      ),
      3,
    ],
  ])('is sound on %s', async (_, matrix, distinct) => {
    const { k } = await expectSound(matrix, settingsOf(id));
    expect(k).toBeLessThanOrEqual(distinct);
  });

  test('repeats itself on any pool, and from the settings that it resolved', async () => {
    const matrix = blobs(1500);
    const { labels, centers, resolved } = await fit(matrix, settingsOf(id));
    const pooled = await fit({ ...matrix }, settingsOf(id), { pool: localPool(3) });
    expect([pooled.labels, pooled.centers]).toEqual([labels, centers]);
    expect((await fit(matrix, settingsOf(id, resolved))).labels).toEqual(labels);
  });

  test('has a rule that gives its own rows their clusters', async () => {
    const matrix = blobs(300);
    const { rule, labels } = await fit(matrix, settingsOf(id));
    expect((await applyRule(rule, matrix, context)).labels).toEqual(labels);
  });

  test('reports progress and can be cancelled', async () => {
    const shares = [];
    const watched = { ...flatOut, due: () => true, progress: (share) => shares.push(share) };
    await fit(blobs(5000), settingsOf(id), { pace: watched });
    expect(shares.filter((share, i) => share < shares[i - 1] - 1e-9 || share > 1)).toEqual([]);
    expect(shares.at(-1)).toBeGreaterThan(0.8);
    const pace = { ...watched, rest: () => Promise.reject(new Cancelled()) };
    await expect(fit(blobs(5000), settingsOf(id), { pace })).rejects.toThrow(Cancelled);
  });

  test('has its name, note and controls in both languages', async () => {
    const names = variantsOf(method).flatMap((changes) => paramsInForce(settingsOf(id, changes)));
    const keys = names.flatMap((name) => [
      `setting.${name}`,
      ...(method.params[name].form.options ?? []).map((option) => `${name}.${option}`),
    ]);
    const texts = [`algo.${id}`, `algo.${id}Note`, ...new Set(keys)].map((key) => message(key));
    await expectCompleteSentences({ steps: [], notices: texts });
  });
});

test.each([
  ['kmeans', 80, { refine: false, init: 'box', k: 20 }],
  ['kmeans', 80, { init: 'farthest', restarts: 2 }],
  ['kmeans', 80, { k: 1 }],
  ['dbscan', 80, { eps: 1e-6 }],
  ['meanshift', 400, { bandwidth: 0.01 }],
])('%s on %i rows explains the unusual steps of %j', async (algo, rows, changes) => {
  await expectSound(blobs(rows), settingsOf(algo, changes));
});
