import { csv, newTab, SHOPS, tabAt, tabWith } from '../testing/workspaces';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readLink } from '../link';
import { resolvedLink } from '../resolved-link';
import { amendWork, listWork } from './database';
import { entryForLink, namesOfEntry } from './entries';
import { workspaceFileOf } from './manifest';

const OTHER = csv('other.csv', 'a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,7\n');

const storedTables = async () => (await openDB('clusterlens')).count('tables');
const entryOf = async (name) =>
  (await listWork()).find(({ manifest }) => manifest.file?.name === name);

async function name(tab, cluster, text) {
  tab.renameCluster(cluster, text);
  const saved = async () => (await listWork()).flatMap(namesOfEntry);
  await expect.poll(saved, { interval: 1, timeout: 60_000 }).toContain(text);
}

async function resumed({ id }, claim?) {
  const tab = newTab(claim);
  await tab.do.resume(id);
  return tab;
}

test('undoing past a resume keeps the newer names', async () => {
  const tab = await tabWith(SHOPS);
  await name(tab, 0, 'Old');
  await tab.do.openFile(OTHER);
  await tab.do.resume((await entryOf('shops.csv')).id);
  await name(tab, 0, 'First');
  await name(tab, 1, 'Second');
  await tab.do.undo();
  expect((await tab.do.undo()).table.name).toBe('shops.csv');
  tab.close();
  expect((await resumed(await entryOf('shops.csv'))).names()).toEqual(['First', 'Second']);
  expect(await listWork()).toHaveLength(2);
});

test('each sheet of a workbook keeps its names and columns, also in a later visit', async () => {
  const rows = [
    [1.5, 2, 3.5],
    [2, 2.5, 3],
    [9, 8.5, 7],
    [9.5, 8, 7.5],
  ];
  const sheets = [
    { sheet: 'North', data: [['a', 'b', 'c'], ...rows] },
    { sheet: 'South', data: [['x', 'y', 'z'], ...rows] },
  ];
  const book = csv('book.xlsx', await writeXlsxFile(sheets).toBuffer());
  const seen = (tab) => [tab.names(), tab.getState().data.resolved.columns];
  const north = [
    ['N0', ''],
    ['a', 'c'],
  ];
  const south = [
    ['', 'S1'],
    ['y', 'z'],
  ];

  const tab = await tabWith(book);
  await tab.do.change({ column: ['a', 'c'] });
  await name(tab, 0, 'N0');
  await tab.do.change({ sheet: 'South' });
  expect(seen(tab)).toEqual([
    ['', ''],
    ['x', 'y', 'z'],
  ]);
  await tab.do.change({ column: ['y', 'z'] });
  await name(tab, 1, 'S1');
  await tab.do.change({ sheet: 'North' });
  expect(seen(tab)).toEqual(north);
  tab.close();

  const later = await tabWith(book);
  expect(seen(later)).toEqual(north);
  await later.do.change({ sheet: 'South' });
  expect(seen(later)).toEqual(south);
  expect([
    (await listWork()).map(({ sheet }) => String(sheet)).sort(),
    await storedTables(),
  ]).toEqual([['North', 'South'], 1]);
});

test('two files of one name and size are two entries', async () => {
  const texts = ['a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,7\n', 'a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,6\n'];
  for (const text of texts) (await tabWith(csv('scores.csv', text))).close();
  const stored = [];
  for (const entry of await listWork())
    stored.push(await (await resumed(entry)).getState().file.bytes.text());
  expect(stored.sort()).toEqual(texts.toSorted());
});

test('the same content under another file name continues its work', async () => {
  const tab = await tabWith(SHOPS);
  await tab.do.change({ column: ['visits', 'staff'] });
  await name(tab, 0, 'Kept');
  tab.close();
  const later = await tabWith({ ...SHOPS, name: 'shops (1).csv' });
  expect([later.names()[0], later.getState().data.resolved.columns]).toEqual([
    'Kept',
    ['visits', 'staff'],
  ]);
  expect(await listWork()).toHaveLength(1);
});

test('a link’s settings win over earlier work on its file, which stays saved', async () => {
  (await tabWith(SHOPS)).close();
  const tab = await tabAt('data=file&k=3');
  expect((await tab.do.openFile(SHOPS)).result.k).toBe(3);
  expect(
    (await listWork()).map(({ manifest }) => manifest.identities.length).sort((a, b) => a - b),
  ).toEqual([2, 3]);
  expect(await storedTables()).toBe(1);
});

test('reloads without Web Locks keep one entry and one table', async () => {
  let tab = await tabWith(SHOPS);
  for (let reloads = 0; reloads < 3; reloads++) {
    tab.close();
    tab = await resumed(await entryOf('shops.csv'));
  }
  expect([(await listWork()).length, await storedTables()]).toEqual([1, 1]);
});

test.each([
  ['with', async () => false],
  ['without', undefined],
])('two tabs on one entry, %s locks, both keep their names', async (_locks, claim) => {
  const first = await tabWith(SHOPS);
  const second = await resumed(await entryOf('shops.csv'), claim);
  await name(second, 0, 'Second');
  await name(first, 0, 'First');
  await name(second, 1, 'Again');
  expect((await listWork()).map((entry) => namesOfEntry(entry).join()).sort()).toEqual([
    'First',
    'Second,Again',
  ]);
});

test('a workspace file for the data and settings on screen brings its names', async () => {
  const maker = await tabAt('n=60&k=2');
  await name(maker, 1, 'From the file');
  const file = new File([workspaceFileOf(maker.getState())], 'blobs.clusterlens');
  const tab = await tabAt('n=60&k=2');
  await name(tab, 0, 'Mine');
  await tab.do.openFiles([file]);
  expect(tab.names()).toEqual(['', 'From the file']);
  await tab.do.undo();
  expect(tab.names()).toEqual(['Mine', '']);
});

test('the pinned run and the colouring column are saved', async () => {
  const tab = await tabWith(SHOPS);
  tab.pinRun();
  await tab.do.colorBy('spend');
  const { pinnedRun } = await tab.do.change({ k: 3, scale: 'minmax' });
  tab.close();
  const state = (await resumed(await entryOf('shops.csv'))).getState();
  expect([state.result.k, state.pinnedRun.result.sse]).toEqual([3, pinnedRun.result.sse]);
  expect([...state.columnColors.colors.paint.values]).toEqual([10, 14, 12, 80, 90, 85]);
});

test('forgotten work stays out of storage until it is saved again', async () => {
  const tab = await tabWith(SHOPS);
  await tab.forget([(await entryOf('shops.csv')).id]);
  await tab.do.change({ k: 3 });
  expect([await listWork(), await storedTables()]).toEqual([[], 0]);
  await tab.saveAgain();
  expect((await resumed(await entryOf('shops.csv'))).getState().result.k).toBe(3);
});

test('forgetting one entry leaves the table that another shares', async () => {
  const first = await tabWith(SHOPS);
  const entry = await entryOf('shops.csv');
  await resumed(entry, async () => false);
  await first.forget([entry.id]);
  expect((await resumed(await entryOf('shops.csv'))).getState().table.rows).toBe(6);
});

test('an entry keeps its title when the work is saved again', async () => {
  const tab = await tabWith(SHOPS);
  await amendWork((await entryOf('shops.csv')).id, { title: 'Spring' });
  await tab.do.change({ k: 3 });
  expect((await listWork()).map(({ title }) => title)).toEqual(['Spring']);
});

test('a file’s link offers its own entry, and a stranger’s offers none', async () => {
  const tab = await tabWith(SHOPS);
  const link = resolvedLink(tab.getState());
  await (await resumed(await entryOf('shops.csv'), async () => false)).do.change({ k: 3 });
  await tab.do.openFile(OTHER);
  const offered = async (query) =>
    entryForLink(await listWork(), readLink(query).settings)?.manifest;
  expect(await offered(link)).toMatchObject({ file: { name: 'shops.csv' }, identities: [{}, {}] });
  expect(await offered('data=file&column=height')).toBeUndefined();
});

test('persistent storage is asked for once, when there is a name to keep', async () => {
  const persist = vi.fn(async () => true);
  navigator.storage = { persist };
  const tab = await tabWith(SHOPS);
  expect(persist).not.toHaveBeenCalled();
  await name(tab, 0, 'One');
  await name(tab, 1, 'Two');
  expect(persist).toHaveBeenCalledOnce();
});

test('a workspace without claims saves nothing', async () => {
  await tabWith(SHOPS, null);
  expect(await listWork()).toEqual([]);
});
