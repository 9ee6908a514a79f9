import { csv, SHOPS, tabAt } from './testing/workspaces';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteWork, listWork } from './storage/database';
import { namesOfEntry } from './storage/entries';
import { workOnScreen } from './works';

const OTHER = csv('other.csv', 'a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,7\n');

const ACTIONS = {
  openShops: (tab) => tab.openFile(SHOPS, { k: 2 }),
  openOther: (tab) => tab.openFile(OTHER, { k: 2 }),
  openEmpty: (tab) => tab.openFile(csv('empty.csv', '')),
  chooseSample: (tab) => tab.chooseSource('five'),
  chooseFile: (tab) => tab.getState().file && tab.chooseSource('file'),
  changeK: (tab) => tab.chooseK(tab.getState().settings.k === 3 ? 2 : 3),
  rescale: (tab) => tab.change({ scale: 'minmax' }),
  fail: (tab) => tab.change({ column: ['no such column'] }),
  undo: (tab) => tab.undo(),
  redo: (tab) => tab.redo(),
  cancel: (tab) => tab.getState().activity && tab.cancelWork(),
  pin: (tab) => tab.pinRun(),
  resume: async (tab) => {
    const oldest = (await listWork()).at(-1);
    if (oldest) await tab.resume(oldest.id);
  },
};

/** Each action is followed by this many turns of the event loop, so that they overtake each other. */
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(12)), {
  minLength: 4,
  maxLength: 12,
});

test('actions in any order settle on what was asked for, and lose no name', async () => {
  await fc.assert(
    fc.asyncProperty(steps, async (actions) => {
      await deleteWork((await listWork()).map(({ id }) => id));
      const tab = await tabAt('n=20');
      await tab.do.openFile(SHOPS, { k: 2 });
      tab.renameCluster(0, 'Kept');
      for (const [action, turns] of actions) {
        await ACTIONS[action](tab);
        for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      }
      const state = await tab.whenSettled();
      tab.close();
      expect(tab.alerts()).not.toContain('error.unexpected');
      expect(state.shown.settings).toEqual(state.settings);
      const isShops = state.table.name === 'shops.csv';
      expect(workOnScreen(state).names.map(({ name }) => name)).toEqual(isShops ? ['Kept'] : []);
      const entries = (await listWork()).filter(
        ({ manifest }) => manifest.file.name === 'shops.csv',
      );
      expect(entries.map(namesOfEntry)).toEqual([['Kept']]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
