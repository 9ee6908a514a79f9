import { existsSync, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { assertSame, type Check } from './check';
import { withPython } from './interpreter';
import type { Site } from './site';

const LEAST_TRUSTWORTHINESS = 0.98;
const LEAST_INDEX = 0.8;

const MEASURE = `
import json, pandas
from sklearn.manifold import trustworthiness
rows = pandas.read_csv("digits.csv").drop(columns="target")
with open("picture.json") as file:
    print("trustworthiness", trustworthiness(rows, json.load(file), n_neighbors=15), sep="\\n")
`;

function atLeast(what: string, found: number, least: number): string {
  const said = `${what} ${found.toFixed(3)}`;
  if (!(found >= least)) throw new Error(`${said}, under ${least}`);
  return said;
}

export function layoutChecks(corpus: string, site: Site): Check[] {
  const digits = join(corpus, 'analyst', 'digits.csv');
  const earthquakes = join(corpus, 'analyst', 'earthquakes.csv');

  async function trustworthiness(dims: number): Promise<string> {
    const { layout } = (await site.open(digits, `k=10&sweep=off&view=${dims}d`)).report;
    assertSame('Layout and axes', [layout.name, layout.coordinates?.[0].length], ['umap', dims]);
    const table = await openAsBlob(digits);
    const [[score]] = await withPython((run) =>
      run(
        [
          ['measure.py', new Blob([MEASURE])],
          ['digits.csv', table],
          ['picture.json', new Blob([JSON.stringify(layout.coordinates)])],
        ],
        [],
      ),
    );
    return atLeast('trustworthiness', Number(score), LEAST_TRUSTWORTHINESS);
  }

  async function reduced(): Promise<string> {
    const { evaluation } = (await site.open(digits, 'reduce=umap&k=10&sweep=off')).report;
    return atLeast('adjusted Rand index', evaluation!.ari, LEAST_INDEX);
  }

  async function map(): Promise<string> {
    assertSame('Layout', (await site.open(earthquakes, 'k=6&sweep=off')).report.layout.name, 'map');
    return 'opens as a map';
  }

  const checks: [path: string, name: string, run: Check['run']][] = [
    [digits, 'digits.csv in 2D', () => trustworthiness(2)],
    [digits, 'digits.csv in 3D', () => trustworthiness(3)],
    [digits, 'digits.csv reduce=umap', reduced],
    [earthquakes, 'earthquakes.csv', map],
  ];
  return checks
    .filter(([path]) => existsSync(path))
    .map(([, name, run]) => ({ part: 'layouts', name, run }));
}
