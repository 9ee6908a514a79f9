import { newTab } from '../testing/workspaces';
import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { readLink } from '../link';
import { listWork } from './database';
import recorded from './fixtures/first-release.json';

// Everything here was written by release 0.1.0: see scripts/fixtures/first-release.ts.

const bytesOf = (base64) => Buffer.from(base64, 'base64');

/** Labels of the rows used, since those left out are not drawn. */
async function expectClusters(tab, { labels }) {
  tab.goToStep(Infinity);
  await tab.present();
  expect(tab.alerts()).toEqual([]);
  expect([...tab.scene.getState().paint.labels]).toEqual(labels.filter((label) => label !== null));
}

async function expectWhole(tab, work) {
  await expectClusters(tab, work);
  expect(tab.names().slice(0, 2)).toEqual(work.names.slice(0, 2));
  const slots = (identities) => identities.map(({ slot }) => slot);
  expect(slots(tab.getState().result.identities)).toEqual(slots(work.record.manifest.identities));
}

const works = recorded.works.map((work) => [
  work.record.manifest.file?.name ?? work.link.slice(1, 12),
  work,
]);

describe.each(works)('%s', (_name, work) => {
  const { record, table, workspaceFile } = work;

  test('opens from browser storage, and again once it has been saved anew', async () => {
    await listWork();
    const database = await openDB('clusterlens');
    await database.put('work', record);
    if (table) await database.put('tables', new Blob([bytesOf(table)]), record.id);
    for (let opening = 0; opening < 2; opening++) {
      const tab = newTab();
      await tab.do.resume(record.id);
      await expectWhole(tab, work);
      tab.close();
    }
    expect([await database.count('work'), await database.count('tables')]).toEqual([
      1,
      table ? 1 : 0,
    ]);
  });

  test('opens from its workspace file', async () => {
    const tab = newTab();
    await tab.do.openFiles([new File([bytesOf(workspaceFile)], 'old.clusterlens')]);
    await expectWhole(tab, work);
  });

  test('gives the same clusters from its link', async () => {
    const tab = newTab();
    await tab.do.start(readLink(work.link).settings, 'end');
    if (table)
      await tab.do.openFile({ name: record.manifest.file.name, bytes: new Blob([bytesOf(table)]) });
    await expectClusters(tab, work);
  });
});
