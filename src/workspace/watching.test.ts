import { describe, expect, test } from 'vitest';
import { fakePng } from '../table/testing/canvas';
import { fittedSize } from '../table/formats/picture';
import { drawnGroupsOf } from './scene';
import { csv, newTab, SHOPS, tabAt, tabWith } from './testing/workspaces';

const FIVE = 'data=five&k=2&init=first&restarts=1&refine=off';

async function legendAt(tab, step) {
  tab.goToStep(step);
  await tab.present();
  return drawnGroupsOf(tab.scene.getState()).map(({ group, rows }) => [group, rows]);
}

test('the legend has the clusters of each step, and sentences the rows’ names', async () => {
  const tab = await tabAt(FIVE);
  expect(await legendAt(tab, 0)).toEqual([[0, 0]]);
  expect(await legendAt(tab, 2)).toEqual([
    [0, 2],
    [1, 3],
  ]);
  const seeds = tab.getState().result.steps.slice(0, 2);
  expect(seeds.map(({ sentence }) => sentence.params)).toMatchObject([
    { center: 0, name: 'A' },
    { center: 1, name: 'B' },
  ]);

  const bisecting = await tabAt('algo=bisecting&n=90&centers=3');
  expect(await legendAt(bisecting, 0)).toEqual([[0, 90]]);
});

test('moving a centre before the others are placed keeps k', async () => {
  const tab = await tabAt(FIVE);
  await legendAt(tab, 0);
  tab.moveCenter(0, [3, 1]);
  await expect
    .poll(() => tab.getState().settings.start)
    .toEqual([
      [3, 1],
      [0, 0],
    ]);
});

test('another header row keeps the chosen columns if they remain, and says so if not', async () => {
  const tab = await tabWith(csv('titled.csv', `Shops\n${await SHOPS.bytes.text()}`));
  await tab.do.change({ column: ['visits', 'spend'] });
  await tab.do.change({ header: 2, separator: ',' });
  expect([tab.getState().data.resolved.columns, tab.alerts()]).toEqual([['visits', 'spend'], []]);
  await tab.do.change({ header: 3 });
  expect([tab.getState().settings.column, tab.alerts()]).toEqual([null, ['import.choicesReset']]);
  await tab.do.undo();
  expect(tab.getState().data.resolved.columns).toEqual(['visits', 'spend']);
});

describe('a picture', () => {
  // Two reds, two blues, and two pixels that are wholly transparent.
  const pixels = [
    [200, 0, 0, 255],
    [220, 10, 0, 255],
    [0, 0, 0, 0],
    [0, 0, 100, 255],
    [0, 20, 120, 255],
    [0, 0, 0, 0],
  ];
  const file = { name: 'flag.png', bytes: fakePng(3, pixels.flat()) };

  test('gets K-means on its unscaled channels, without its transparent pixels', async () => {
    const tab = await tabAt('n=30');
    await tab.do.openFile(file);
    const { settings, table, data } = tab.getState();
    expect(settings).toMatchObject({ algo: 'kmeans', followsVerdict: false, k: 8 });
    expect(data.resolved).toMatchObject({ scale: 'none', columns: ['red', 'green', 'blue'] });
    expect([table.rows, data.rows]).toEqual([6, 4]);
  });

  test('gives each cluster its mean colour, and comes back from saved work', async () => {
    const first = await tabWith(file);
    const tab = newTab();
    await tab.do.resume(first.getState().works[first.getState().workId].savedAs);
    const colors = tab.getState().result.identities.map(({ slot }) => slot.toString(16).slice(1));
    expect(colors.sort()).toEqual(['000a6e', 'd20500']);
    expect([...tab.scene.getState().cloud.pixels.pixelOfRow]).toEqual([0, 1, 3, 4]);
  });

  test.each([
    [1000, 1000, 1000, 1000],
    [4000, 3000, 1154, 866],
    [7, 3, 7, 3],
  ])('of %i by %i is read at %i by %i', (width, height, ...fitted) => {
    expect(Object.values(fittedSize({ width, height }))).toEqual(fitted);
  });
});
