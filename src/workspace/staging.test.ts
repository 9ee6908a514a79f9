import { expect, test } from 'vitest';
import { readLink, writeLink } from './link';
import { lastStep } from './playback';
import { resolvedLink } from './resolved-link';
import { arrangeAs, paintAs, stagingOf } from './restaging';
import { screenOf } from './screen';
import { TEXTBOOK } from './settings';
import { newTab, SHOPS, tabAt } from './testing/workspaces';

const slots = (tab) => tab.getState().result.identities.map(({ slot }) => slot);
const trailStops = (tab) => tab.scene.getState().centers.flatMap(({ trail }) => trail).length;

async function follow(address) {
  const { settings, staging, problems } = readLink(address);
  expect(problems).toEqual([]);
  const tab = newTab();
  arrangeAs(tab, staging);
  tab.start(settings, 'end');
  await paintAs(tab, staging);
  await tab.whenSettled();
  return tab;
}

test('a link gives its colours, zoom and arrangement to the one who opens it', async () => {
  const sender = await tabAt('n=200');
  await sender.do.change(TEXTBOOK);
  sender.recolorCluster(1, 2 ** 24 + 0x336699);
  sender.chooseScreen('present');
  sender.arrange({ tab: 'profiles' });
  sender.camera.setState({ viewport: { x: [1e6 + 0.25, 1e6 + 0.75], y: [-3.14159265, 2] } });
  const unstaged = await follow(resolvedLink(sender.getState()));
  expect(slots(unstaged)).toEqual([0, 1, 2, 3, 4]);

  const tab = await follow(resolvedLink(sender.getState(), { ...stagingOf(sender) }));
  expect(slots(tab)).toEqual(slots(sender));
  expect(tab.getState()).toMatchObject({ screen: 'present', explaining: true, tab: 'profiles' });
  expect(tab.camera.getState().viewport).toEqual({ x: [1e6 + 0.25, 1e6 + 0.75], y: [-3.142, 2] });
});

test('an untouched picture adds nothing to the link, and a closed pseudocode does', async () => {
  const tab = await tabAt('n=60');
  expect(stagingOf(tab)).toEqual({});
  tab.chooseScreen('present');
  tab.arrange({ explaining: false });
  expect(writeLink({}, { ...stagingOf(tab) })).toBe('?screen=present&code=0');
});

test.each(['colors=1,0', 'colors=1,1,0', 'colorBy=nothing'])(
  '%s fits no result of 3 clusters',
  async (part) => {
    const tab = await follow(`n=60&k=3&sweep=off&${part}`);
    expect(stagingOf(tab)).toEqual({});
    expect(tab.alerts()).toEqual([]);
  },
);

test.each(['zoom=1,0,0,1', 'zoom=0,1', 'eye=0,0,0,0,0', 'colors=red', 'screen=big', 'question=0'])(
  '%s is refused by name',
  (part) => {
    expect(JSON.stringify(readLink(part).problems)).toContain(`"name":"${part.split('=')[0]}"`);
  },
);

test('a file opens on its result, whose trails show only on earlier steps or in Watch', async () => {
  const tab = await tabAt('n=30');
  await tab.do.openFile(SHOPS, { k: 2 });
  const last = lastStep(tab.getState());
  expect(screenOf(tab.getState())).toBe('explore');
  expect(tab.getState()).toMatchObject({ step: last, playing: false });
  await tab.present();
  expect(trailStops(tab)).toBe(0);
  tab.goToStep(last - 1);
  await tab.present();
  expect(trailStops(tab)).toBeGreaterThan(0);
  tab.goToStep(last);
  tab.chooseScreen('watch');
  await tab.present();
  expect(trailStops(tab)).toBeGreaterThan(0);
});
