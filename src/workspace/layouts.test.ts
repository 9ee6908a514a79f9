import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { csv, tabAt } from './testing/workspaces';
import { generate } from '../datasets/generate';
import { LAYOUTS } from '../embeddings/settings';
import { cellOf } from '../table/table';
import { resolvedLink } from './resolved-link';

const BLOBS = { n: 150, d: 6, centers: 3, std: 1, dataSeed: 2, points: [] };
const LINK = 'n=150&d=6&centers=3&std=1&dataSeed=2&scale=standard';
const columns = generate('blobs', BLOBS).columns.filter(({ type }) => type === 'number');
const cellsOfRow = (row) => columns.map((column) => cellOf(column, row));

async function reportOf(tab) {
  const { data, projection, result } = tab.getState();
  const ids = { dataId: data.id, projectionId: projection.id, runId: result.id };
  const request = { ...ids, link: '', sweep: null, names: [], language: 'en' };
  return JSON.parse(await (await tab.ask('export', 'report', request)).text());
}

test('UMAP unfolds after the result, and then holds still for another k or method', async () => {
  const tab = await tabAt(LINK);
  const seen = [];
  tab.subscribe(({ projection }) => seen.includes(projection) || seen.push(projection));
  await tab.do.change({ layout: 'umap' });
  const unfolding = seen.filter(({ unfolds }) => unfolds).map(({ axes }) => axes[0].name);
  expect([...new Set(unfolding)]).toEqual(['PC1', 'UMAP 1']);

  const { projection } = tab.getState();
  expect(projection.unfolds).toBeUndefined();
  await tab.do.change({ k: 5 });
  expect(tab.scene.getState().centers).toHaveLength(5);
  await tab.do.change({ algo: 'dbscan' });
  expect(tab.getState().projection).toBe(projection);
  expect(resolvedLink(tab.getState())).toMatch(/seed=0.*layout=umap/);

  const { layout } = await reportOf(tab);
  expect(layout.coordinates[9]).toEqual(projection.coordinates.map(({ values }) => values[9]));
  await tab.do.change({ seed: 1 });
  expect((await reportOf(tab)).layout.coordinates).not.toEqual(layout.coordinates);
}, 30_000);

test('cancelling UMAP leaves the result on principal components', async () => {
  const tab = await tabAt(LINK);
  const stop = tab.subscribe(({ activity }) => {
    if (activity?.phase !== 'unfolding') return;
    stop();
    queueMicrotask(tab.cancelWork);
  });
  await tab.do.change({ layout: 'umap' });
  expect(tab.getState()).toMatchObject({ projection: { layout: 'pca' }, result: { k: 3 } });
});

test.each(['pca&components=2', 'umap'])(
  'with reduce=%s, centres, predictions and assigned rows are in the data’s units',
  async (reduce) => {
    const tab = await tabAt(`${LINK}&k=4&reduce=${reduce}`);
    const { labels, centers } = (await reportOf(tab)).result;
    const meansOf = (cluster) =>
      columns.map(({ values }) => mean(values.filter((_, row) => labels[row] === cluster)));
    centers.forEach((center, cluster) =>
      expect(center).toEqual(meansOf(cluster).map((value) => expect.closeTo(value, 9))),
    );

    const { result, projection } = tab.getState();
    const subject = new Map(columns.map(({ name, values }) => [name, String(values[5])]));
    const request = { runId: result.id, projectionId: projection.id, subject, against: null };
    const { cluster, position, parts } = await tab.ask('compare', 'predict', request);
    expect(cluster).toBe(labels[5]);
    expect(position).toEqual(projection.coordinates.map(({ values }) => expect.closeTo(values[5])));
    const first = parts.find(({ column }) => column === columns[0].name);
    expect(first.point).toBeCloseTo(columns[0].values[5], 9);
    expect(first.anchor).toBeCloseTo(centers[cluster][0], 9);

    const lines = [columns.map(({ name }) => name), ...labels.map((_, row) => cellsOfRow(row))];
    const file = new File([lines.join('\n')], 'again.csv');
    const source = { runId: result.id, names: ['a', 'b', 'c', 'd'] };
    const { sizes } = await tab.ask('export', 'assign', { source, file, options: {} });
    expect(sizes).toEqual(result.sizes);
  },
);

test('a reduction can be left and taken up again without preparing the table anew', async () => {
  const tab = await tabAt(`${LINK}&reduce=umap`);
  const first = await reportOf(tab);
  for (const reduce of ['none', 'pca', 'none', 'umap']) await tab.do.change({ reduce });
  expect((await reportOf(tab)).result.labels).toEqual(first.result.labels);
  expect(tab.client.asked.filter((job) => job === 'prepareData')).toHaveLength(1);
  expect(tab.alerts()).toEqual([]);
});

test.each([
  ['two rows', 'a,b,c,d\n1.5,2,3,4\n2,1.5,7,9'],
  ['one column', 'a\n1.5\n2\n7\n9\n9'],
  ['categories', 'a,b\nx,p\ny,q\nx,q\nz,p\nx,p\ny,q'],
  ['no features', 'a,b\n1,x\n1,x\n1,x'],
])('a table of %s takes every layout and reduction', async (_, content) => {
  const tab = await tabAt('n=30');
  await tab.do.openFile(csv('small.csv', content), { k: 2, algo: 'kmeans' });
  const alerts = tab.alerts();
  for (const reduce of ['pca', 'umap']) {
    for (const layout of LAYOUTS) {
      await tab.do.change({ reduce, layout, view: layout === 'umap' ? '3d' : '2d' });
      const { projection, settings } = tab.getState();
      expect(settings).toMatchObject({ reduce, layout });
      expect(projection.coordinates.every(({ values }) => values.every(Number.isFinite))).toBe(
        true,
      );
      expect(alerts).toEqual(expect.arrayContaining(tab.alerts()));
    }
  }
});
