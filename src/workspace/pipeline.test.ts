import { csv, newTab, SHOPS, tabAt, tabWith } from './testing/workspaces';
import { describe, expect, test } from 'vitest';
import { createVisit } from './visit';

/** Holds up the next job of that name until the returned function is called. */
function holdUp(tab, job) {
  let release, arrive;
  const released = new Promise((resolve) => (release = resolve));
  const reached = new Promise((resolve) => (arrive = resolve));
  tab.client.beforeJob = async (name) => {
    if (name !== job) return;
    tab.client.beforeJob = async () => {};
    arrive();
    await released;
  };
  return { reached, release };
}

describe('the pipeline', () => {
  test('shows the five points as arithmetic clusters them', async () => {
    const tab = await tabAt('data=five&k=2&scale=none');
    expect(tab.getState().result.sse).toBeCloseTo(16 / 3);
    const { paint, centers } = tab.scene.getState();
    expect([...paint.labels].map((label) => label === paint.labels[0])).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(centers.map(({ position }) => position)).toContainEqual([5, 1]);
  });

  test('is busy in the same tick as a change, and reruns only what depends on it', async () => {
    const tab = await tabAt('n=60');
    tab.client.asked.length = 0;
    tab.change({ k: 3 });
    expect(tab.getState().busy).toBe(true);
    expect((await tab.whenSettled()).result.k).toBe(3);
    expect(tab.client.asked).toContain('fit');
    expect(tab.client.asked).not.toContain('loadTable');
    expect(tab.client.asked).not.toContain('prepareData');
  });

  test('never shows the parts of two data sets together, and ends on the last change', async () => {
    const tab = await tabAt('n=60');
    const mixed = [];
    tab.subscribe(({ shown, table, data, result }) => {
      const rows = [
        shown.settings.n,
        table.rows,
        data.rows,
        result?.sizes.reduce((a, b) => a + b) ?? data.rows,
      ];
      if (new Set(rows).size > 1) mixed.push(rows);
    });
    for (let n = 61; n <= 80; n++) {
      tab.change({ n });
      for (let turn = 0; turn < n % 7; turn++) await new Promise(setImmediate);
    }
    expect((await tab.whenSettled()).data.rows).toBe(80);
    expect([mixed, tab.alerts()]).toEqual([[], []]);
  });

  test('gives a file the recommended k', async () => {
    const rows = Array.from({ length: 90 }, (_, i) => [
      (i % 3) * 40 + Math.sin(i),
      (i % 3 === 1 ? 40 : 0) + Math.cos(7 * i),
    ]);
    const tab = await tabAt('data=file&sweep=on&kMax=6&refs=3');
    const { result, sweep } = await tab.do.openFile(csv('three.csv', `a,b\n${rows.join('\n')}`));
    expect([sweep.finished, result.sizes]).toEqual([true, [30, 30, 30]]);
  });

  test('keeps a name that is typed while another fit is on its way', async () => {
    const tab = await tabWith(SHOPS);
    const fit = holdUp(tab, 'fit');
    tab.change({ seed: 5 });
    await fit.reached;
    tab.renameCluster(0, 'Early');
    fit.release();
    await tab.whenSettled();
    expect(tab.names()).toContain('Early');
  });

  test('keeps an unticked column through a change of encoding that respells the others', async () => {
    const text = 'größe,länge,höhe\n1.5,2,3.5\n2,2.5,3\n9,8.5,7\n9.5,8,7.5\n';
    const tab = await tabWith(csv('maße.csv', Buffer.from(text, 'latin1')));
    await tab.do.change({ encoding: 'windows-1251' });
    await tab.do.change({ column: ['grцЯe', 'hцhe'] });
    const { data } = await tab.do.change({ encoding: 'windows-1252' });
    expect([data.resolved.columns, tab.alerts()]).toEqual([['größe', 'höhe'], []]);
    expect((await tab.do.undo()).data.resolved.columns).toEqual(['grцЯe', 'hцhe']);
  });
});

describe('recovery', () => {
  test('a change that fails is explained, taken back, and leaves nothing to undo', async () => {
    const tab = await tabAt('data=five&k=2');
    const before = tab.getState().result;
    const { settings, result, past, refused, alerts } = await tab.do.change({
      init: 'manual',
      start: [[1, 2, 3]],
    });
    expect([settings.init, past, refused, alerts.length]).toEqual(['greedy', [], true, 1]);
    expect(result).toBe(before);
    expect((await tab.do.change({ k: 3 })).alerts).toEqual([]);
  });

  test('a file that cannot be read leaves the work on screen', async () => {
    const tab = await tabWith(SHOPS);
    tab.renameCluster(0, 'Kept');
    const { table, alerts } = await tab.do.openFile(csv('empty.csv', 'a,b\n'));
    expect([table.name, alerts[0].file.name, tab.names()[0]]).toEqual([
      'shops.csv',
      'empty.csv',
      'Kept',
    ]);
  });

  test('a link that cannot be clustered falls back to plain settings', async () => {
    const tab = await tabAt('data=five&start=1,2,3');
    expect([tab.getState().result.k, tab.alerts().length]).toEqual([2, 1]);
  });

  test('cancelling goes back to what was there', async () => {
    const tab = await tabAt('n=60&k=2');
    const fit = holdUp(tab, 'fit');
    tab.change({ k: 4 });
    await fit.reached;
    const { settings, result, alerts } = await tab.do.cancelWork();
    fit.release();
    expect([settings.k, result.k, alerts]).toEqual([2, 2, []]);
  });

  test('a crash is tried again once, with the names and the pinned run', async () => {
    const tab = await tabWith(SHOPS);
    tab.renameCluster(1, 'Kept');
    tab.pinRun();
    await tab.do.change({ scale: 'minmax' });
    tab.client.crash();
    expect((await tab.whenSettled()).pinnedRun.result.sizes).toEqual([3, 3]);
    expect([tab.alerts(), tab.names()[1]]).toEqual([['worker.crashed'], 'Kept']);
    tab.client.crash();
    expect(tab.getState()).toMatchObject({ busy: false, result: null });
  });

  test('a pinned run that cannot be made again goes, and the settings stay', async () => {
    const tab = await tabAt('n=60&k=3');
    const { settings } = tab.getState();
    const pinned = { ...settings, column: ['no such column'] };
    const state = await tab.do.start(settings, 'end', { pinned });
    expect([state.result.k, state.pinnedRun, state.alerts.length]).toEqual([3, null, 1]);
  });

  test('a missing script asks for a reload, and keeps the link’s settings', async () => {
    const tab = newTab();
    tab.client.beforeJob = async (name) => {
      if (name === 'fit')
        throw new TypeError('Failed to fetch dynamically imported module: fit.js');
    };
    const { settings } = await tab.do.start({ ...tab.getState().settings, k: 7 }, 'end');
    expect([tab.alerts(), settings.k]).toEqual([['workspace.scriptMissing'], 7]);
  });
});

describe('undo', () => {
  test('takes back one of six quick dabs of the brush', async () => {
    const tab = await tabAt('data=drawn');
    for (let dab = 0; dab < 6; dab++) tab.spray([[dab, dab]]);
    const all = tab.getState().settings.points;
    expect((await tab.do.undo()).settings.points).toEqual(all.slice(0, (all.length / 6) * 5));
    expect((await tab.do.redo()).settings.points).toEqual(all);
  });

  test('counts a gesture on one setting as one step', async () => {
    const tab = await tabAt('n=60&k=2');
    tab.beginGesture('slider');
    for (const k of [3, 4, 5]) tab.chooseK(k);
    tab.endGesture('slider');
    tab.chooseK(6);
    expect((await tab.do.undo()).result.k).toBe(5);
    expect(await tab.do.undo()).toMatchObject({ result: { k: 2 }, past: [] });
  });

  test('a gesture that is taken back leaves the method as it was, and no step', async () => {
    const tab = await tabAt('n=60&algo=dbscan');
    tab.beginGesture('box');
    await tab.do.chooseK(3);
    await tab.do.chooseK(30);
    expect(await tab.do.revertGesture('box')).toMatchObject({
      settings: { algo: 'dbscan', k: null },
      past: [],
    });
  });

  test('goes back to the file before, with its names', async () => {
    const tab = await tabWith(SHOPS);
    tab.renameCluster(0, 'Kept');
    await tab.do.chooseSource('moons');
    expect(tab.names()).toEqual(['', '']);
    expect([(await tab.do.undo()).table.name, tab.names()[0]]).toEqual(['shops.csv', 'Kept']);
  });
});

describe('a lesson', () => {
  async function inLesson() {
    const own = await tabWith(SHOPS);
    own.goToStep(1);
    own.pinRun();
    await own.do.colorBy('spend');
    const visit = createVisit(own, () => newTab(null), false);
    const before = own.getState();
    visit.startLesson('hand');
    const lesson = visit.getState().workspace;
    await lesson.do.start({ ...lesson.getState().settings, data: 'five', sweep: false }, 'end');
    return { own, visit, lesson, before };
  }

  test('touches nothing of the user’s own work', async () => {
    const { own, visit, lesson, before } = await inLesson();
    expect(lesson.getState()).toMatchObject({ pinnedRun: null, columnColors: null, past: [] });
    visit.leaveLesson();
    expect(visit.getState().workspace).toBe(own);
    expect(own.getState()).toEqual(before);
    expect([before.pinnedRun.result.k, own.scene.getState().paint.type]).toEqual([2, 'scale']);
  });

  test('ends when a file is opened, which goes to the user’s own workspace', async () => {
    const { own, visit, lesson } = await inLesson();
    lesson.openFile(csv('more.csv', 'a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,7\n'));
    expect([visit.getState().lesson, (await own.whenSettled()).table.name]).toEqual([
      null,
      'more.csv',
    ]);
  });
});
