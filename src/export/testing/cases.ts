import Papa from 'papaparse';
import { METRICS } from '../../core/distance';
import { Random } from '../../core/random';
import { ALGORITHMS, defaultsFor, paramsInForce } from '../../methods/settings';
import { MISSING_RULES } from '../../prepare/prepared';
import type { Recipe } from './fitted';

/** A table as text, and its cells as a database would hold them. */
export interface Sheet {
  header: string[];
  rows: string[][];
  csv: string;
}

/** A table to cluster, a later one of the same kind, and how to cluster. */
export interface Case extends Recipe {
  first: Sheet;
  second: Sheet;
}

/** Writes a column's cell for a row whose hidden value lies near 0, 1 or 2. */
type Kind = [name: string, cell: (value: number, random: Random) => string];

const MARKER = '-999';
const ANSWERS = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree'];
const PLANS = ["O'Brien", 'back\\slash', '=1+1', '"""${x}'];

const rank = (value: number): number => Math.max(0, Math.min(4, Math.round(2 * value)));
const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

function numberKinds(locale: string): Kind[] {
  const written = (value: number, decimals: number, useGrouping = false): string =>
    value.toLocaleString(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      useGrouping,
    });
  return [
    ['a"b', (value) => written(7 * value - 3, 4)],
    ['__proto__', (value) => written(1e9 * (value + 2), 1)],
    ['spend ${env:HOME}', (value) => `$${written(20 * Math.exp(3 * value), 2, true)}`],
    ["<b>%{y}</b>'; --", (value) => `${written(30 * value + 20, 1)}%`],
    ['weight', (value) => `${written(10 * value + 60, 2)} kg`],
    ['总价', (value) => `${written(40 * value + 90, 1)}万`],
    ['Cluster', (value) => (value < 1 ? `(${written(9 - value, 2)})` : written(value, 2))],
    ['balance', (value) => (value < 1 ? `${written(5 - value, 2)}-` : written(value, 2))],
    ['rating', (value) => String(1 + rank(value))],
    [
      'lap',
      (value) => {
        const seconds = Math.round(3000 + 900 * value);
        return `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
      },
    ],
  ];
}

const WORD_KINDS: Kind[] = [
  ['original', (value, random) => PLANS[random.below(5) > 0 ? rank(value) % 4 : random.below(4)]],
  ['member', (value, random) => (value + random.normal() > 1 ? 'yes' : 'no')],
  ['I would buy again', (value) => ANSWERS[rank(value)]],
];

const THEMES = ['mixed', 'mixed', 'series', 'places', 'orders'] as const;

/** The same seed gives the same case. Consecutive seeds go through every method and theme. */
export function caseOf(seed: number): Case {
  const random = new Random(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const some = <Item>(items: Item[], count: number): Item[] =>
    Array.from(random.permutation(items.length).subarray(0, count), (at) => items[at]);
  const [locale, delimiter] = pick([
    ['en', ','],
    ['en', '\t'],
    ['de', ';'],
  ]);
  const numbers = some(numberKinds(locale), 4 + random.below(3));
  const plain = (scale: number, shift: number) => (value: number) =>
    (scale * value + shift).toLocaleString(locale, {
      useGrouping: false,
      minimumFractionDigits: 4,
    });

  const theme = THEMES[Math.floor(seed / ALGORITHMS.length) % THEMES.length];
  const kinds: Kind[] = {
    mixed: [...numbers, ...some(WORD_KINDS, random.below(4))],
    series: Array.from({ length: 11 }, (_, year): Kind => [`${2010 + year}`, plain(year - 4, 30)]),
    places: [
      ['longitude', plain(40, 130)],
      ['latitude', plain(-20, 30)],
    ] satisfies Kind[],
    orders: numbers.slice(0, 2),
  }[theme];
  const scale = pick(
    { series: ['auto', 'rows'] as const, places: ['auto', 'sphere'] as const }[theme as string] ??
      (['auto', 'standard', 'common', 'minmax', 'robust', 'none'] as const),
  );
  const missingMarkers = pick([[], [MARKER]]);
  const gaps = ['', 'NA', ...missingMarkers];

  const sheetOf = (count: number, footer: boolean): Sheet => {
    const header = kinds.map(([name]) => name);
    const rows = Array.from({ length: count }, (_, row) => {
      const customer = random.below(count / 3);
      const hidden = (theme === 'orders' ? customer : row) % 3;
      const cells = kinds.map(([, cell]) =>
        random.below(25) === 0 ? pick(gaps) : cell(hidden + 0.3 * random.normal(), random),
      );
      const day = `2024-${twoDigits(1 + random.below(12))}-${twoDigits(1 + random.below(28))}`;
      const id = random.below(40) === 0 ? '' : `C${customer}`;
      return [
        ...(theme === 'orders' ? [id, day, PLANS[hidden], `${20 + ((7 * customer) % 41)}`] : []),
        ...cells,
        `n${row}`,
      ];
    });
    if (theme === 'orders') header.unshift('customer ${id}', 'date', 'plan', 'age');
    header.push('note');
    const lines = [header, ...rows, ...(footer ? [[], ['Source: made up']] : [])];
    return { header, rows, csv: Papa.unparse(lines, { delimiter }) };
  };

  const algo = ALGORITHMS[seed % ALGORITHMS.length];
  const fit = { ...defaultsFor(algo), k: 1 + random.below(5) };
  if (paramsInForce(fit).includes('metric')) fit.metric = pick(['euclidean', ...METRICS]);
  const named = theme === 'mixed' ? kinds.map(([name]) => name) : null;
  return {
    first: sheetOf(theme === 'orders' ? 150 : 60, random.below(4) === 0),
    second: sheetOf(theme === 'orders' ? 90 : 45, false),
    options: { missingMarkers },
    group: theme === 'orders' ? 'customer ${id}' : undefined,
    features: {
      columns: named,
      label: '',
      scale,
      missing: pick([null, ...MISSING_RULES]),
      log: named && random.below(3) === 0 ? [named[0]] : [],
      omit: pick([[], [], [2, 9]]),
    },
    components: random.below(4) === 0 ? 2 : undefined,
    fit,
  };
}

export const SEEDS = Array.from({ length: 10 * ALGORITHMS.length }, (_, seed) => seed);
