import { newTab, SHOPS, tabWith } from './testing/workspaces';
import { expect, test } from 'vitest';
import { english } from '../prepare/testing/tables';
import { slotColor, slotOfColor } from '../views/palette';
import { clusterName } from './names';
import { workspaceFileOf } from './storage/manifest';

const namesIn = (tab) => [0, 1].map((cluster) => clusterName(tab.getState(), cluster, english));
const slotsIn = (tab) => tab.getState().result.identities.map(({ slot }) => slot);

test('the later of two equal names gains a count, for as long as they are equal', async () => {
  const tab = await tabWith(SHOPS);
  tab.renameCluster(0, 'Small');
  tab.renameCluster(1, 'Large');
  tab.renameCluster(0, 'large');
  expect(namesIn(tab)).toEqual(['large (2)', 'Large']);
  tab.renameCluster(1, '');
  expect(namesIn(tab)).toEqual(['large', 'Cluster 1']);
  tab.renameCluster(0, 'Cluster 1');
  expect(namesIn(tab)).toEqual(['Cluster 1 (2)', 'Cluster 1']);
});

test('choosing another cluster’s colour exchanges the two, on the plot too', async () => {
  const tab = await tabWith(SHOPS);
  tab.renameCluster(1, 'Named');
  tab.recolorCluster(0, 1);
  await tab.present();
  expect(tab.scene.getState().paint).toMatchObject({ slots: [1, 0] });
  await tab.do.change({ k: 1 });
  await tab.do.change({ k: 2 });
  expect(slotsIn(tab)).toEqual([1, 0]);
});

test('a colour of the user’s own outlasts its cluster, and is kept in a workspace file', async () => {
  const tab = await tabWith(SHOPS);
  tab.recolorCluster(1, slotOfColor('#00ab0c'));
  await tab.do.change({ k: 6 });
  await tab.do.change({ k: 2 });
  const other = newTab();
  await other.do.openFiles([new File([workspaceFileOf(tab.getState())], 'shops.clusterlens')]);
  expect(slotColor(slotsIn(other)[1], 'dark')).toBe('#00ab0c');
});
