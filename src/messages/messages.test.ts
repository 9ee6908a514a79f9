import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { en as firstEn } from './en';
import { clusters as clustersEn } from './en/clusters';
import { learn as learnEn } from './en/learn';
import { picture as pictureEn } from './en/picture';
import { message } from './message';
import { formatNumber, formatPercent } from './numbers';
import { addMessages, loadTranslator } from './translator';
import { zh as firstZh } from './zh';
import { clusters as clustersZh } from './zh/clusters';
import { learn as learnZh } from './zh/learn';
import { picture as pictureZh } from './zh/picture';

const methods = Object.values(import.meta.glob('../methods/*/texts.ts', { eager: true }));
const en = Object.assign(
  {},
  firstEn,
  clustersEn,
  learnEn,
  pictureEn,
  ...methods.map((texts) => texts.en),
);
const zh = Object.assign(
  {},
  firstZh,
  clustersZh,
  learnZh,
  pictureZh,
  ...methods.map((texts) => texts.zh),
);

const placeholders = (text: string) =>
  [...new Set<string>(text.match(/\{\{.*?\}\}/g))].sort().join();

test('every message exists in both languages', () => {
  expect(Object.keys(zh).sort()).toEqual(Object.keys(en).sort());
  expect([...Object.values(en), ...Object.values(zh)]).not.toContain('');
});

test('a translation shows the same figures as its original', () => {
  // Chinese has no singular, so it never uses the `_one` forms.
  const differing = Object.keys(en).filter(
    (key) => !key.endsWith('_one') && placeholders(en[key]) !== placeholders(zh[key]),
  );
  expect(differing).toEqual([]);
});

test('no sentence is left in English in the Chinese messages', () => {
  const english = Object.entries(zh).filter(
    ([, text]) =>
      !/\p{Script=Han}/u.test(text) && /[a-z]{3,} [a-z]{3,}/.test(text.replace(/\{\{.*?\}\}/g, '')),
  );
  expect(english).toEqual([]);
});

test('no area overwrites another’s message', async () => {
  const files = readdirSync(new URL('./en', import.meta.url)).filter((file) => file !== 'index.ts');
  const areas = await Promise.all(files.map((file) => import(`./en/${file.slice(0, -3)}.ts`)));
  const keys = [...areas.flatMap(Object.values), ...methods.map((texts) => texts.en)].flatMap(
    Object.keys,
  );
  expect(keys.sort()).toEqual(Object.keys(en).sort());
});

test('users’ text is shown as it is, even when it looks like a template', async () => {
  const t = await loadTranslator('en');
  const name = '{{cause}} $t(app.export) $& <b>';
  expect(t('error.inFile', { name, cause: message('action.close') })).toBe(
    `Could not use “${name}”. Close`,
  );
});

test('an area added later reaches the translators in use, each in its own language', async () => {
  const translators = [await loadTranslator('en'), await loadTranslator('zh')];
  addMessages({ en: learnEn, zh: learnZh });
  expect(translators.map((t) => t('learn.code'))).toEqual(['Pseudocode', '伪代码']);
});

test('counts pick singular or plural', async () => {
  const t = await loadTranslator('en');
  expect([1, 1200].map((count) => t('data.rows', { count }))).toEqual(['1 row', '1,200 rows']);
});

test('numbers keep their size and near-certain shares do not round to 100%', () => {
  expect([26.5, 611605.88, 1e-9, -0.012345].map(formatNumber)).toEqual([
    '26.5',
    '611,606',
    '1e-9',
    '-0.01235',
  ]);
  expect([0.123, 0.997, 0.0004].map(formatPercent)).toEqual(['12%', '99.7%', '0.04%']);
});
