import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { min, sum } from 'd3-array';
import Papa from 'papaparse';
import type { Matrix } from '../../src/core/matrix';
import { quiet, reportOf, setNumber, visit } from '../browser/visit';
import { profiled } from '../browser/trace';
import { type Bench, type Case, timesOf } from '../case';
import { matrixOf, writeCsv } from '../data';
import { sklearn } from '../peers/programs';
import type { PeerFit } from './fits';

const SEEDS = 20;
const TOLERANCE = 1.005;

interface KnownSet {
  name: string;
  k: number;
  /** The best known. Without it, the lowest that either side finds stands in. */
  sse?: number;
  load(seed: number): Matrix;
}

const GENERATED = [
  { n: 600, d: 2, centers: 15, std: 0.3 },
  { n: 5000, d: 2, centers: 15, std: 0.6 },
  { n: 7500, d: 2, centers: 50, std: 0.25 },
  { n: 1024, d: 32, centers: 16, std: 1 },
  { n: 20_000, d: 2, centers: 100, std: 0.2 },
].map((shape): KnownSet => ({
  name: `${shape.n}x${shape.d}-k${shape.centers}`,
  k: shape.centers,
  load: (dataSeed) => matrixOf({ ...shape, dataSeed }),
}));

function setsIn(folder: string): KnownSet[] {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const expected = JSON.parse(read('expected.json')) as Record<string, { k: number; sse: number }>;
  return Object.entries(expected).map(([name, known]) => ({
    name,
    ...known,
    load() {
      const [head, ...rows] = Papa.parse<string[]>(read(name), { skipEmptyLines: true }).data;
      const features = rows.map((row) => row.filter((_cell, j) => head[j] !== 'label'));
      return {
        rows: rows.length,
        dims: features[0].length,
        values: Float64Array.from(features.flat(), Number),
      };
    },
  }));
}

async function fitEverySeed(
  bench: Bench,
  matrix: Matrix,
  k: number,
): Promise<{ ms: number; sse: number }[]> {
  const app = await visit(bench, { data: 'file', scale: 'none', label: '', k });
  await app.page.getByLabel('Open file').setInputFiles(writeCsv(bench, matrix));
  await quiet(app.page);
  await app.page.getByText('Advanced', { exact: true }).click();
  const fits = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const fit = (): Promise<void> => setNumber(app.page, 'Seed', seed);
    await (seed === SEEDS - 1 ? profiled(bench, app.page, fit) : fit());
    fits.push((await reportOf(app)).result);
  }
  await app.page.context().close();
  return fits;
}

export function refineCases(folder?: string): Case[] {
  return (folder ? setsIn(folder) : GENERATED).map((set) => ({
    name: `refine/${set.name}`,
    async run(bench, found) {
      const matrix = set.load(bench.seed);
      const fits = await fitEverySeed(bench, matrix, set.k);
      const options = { n_clusters: set.k, n_init: 10 };
      const theirs = sklearn<PeerFit>(bench, matrix, {
        work: 'KMeans',
        options,
        runs: SEEDS - 1,
        everyRun: true,
      });
      const sses = fits.map(({ sse }) => sse);
      const best = set.sse ?? min([...sses, ...(theirs?.sses ?? [])])!;
      const misses = (all: number[]): number => all.filter((sse) => sse > best * TOLERANCE).length;
      found.race({
        ours: { cold: fits[0].ms, warm: [sum(fits, ({ ms }) => ms)] },
        peer: 'scikit-learn, n_init=10',
        theirs: theirs && {
          ...timesOf([theirs.times.cold + sum(theirs.times.warm)]),
          cold: theirs.times.cold,
        },
        target: 2,
        note: `total of ${SEEDS} seeds`,
      });
      const note = theirs && `scikit-learn: ${misses(theirs.sses)}`;
      found.read({
        what: 'Over 0.5% above the best SSE',
        value: misses(sses),
        unit: 'seeds',
        most: 0,
        note,
      });
      if (set.sse) found.check(misses(sses) === 0, 'a seed is over 0.5% above the best known SSE');
    },
  }));
}
