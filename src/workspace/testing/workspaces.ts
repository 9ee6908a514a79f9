import 'fake-indexeddb/auto';
import { afterEach, vi } from 'vitest';
import { flatOut } from '../../core/pace';
import { Cancelled, Problem } from '../../core/problem';
import { GROUPS } from '../../workers/groups';
import { createPace } from '../../workers/pacing';
import { pool } from '../../workers/pool';
import { readLink } from '../link';
import { givenName } from '../names';
import { createClaims } from '../storage/claims';
import { deleteWork, listWork } from '../storage/database';
import { createWorkspace } from '../workspace';

// The real jobs run on this thread. Only what would start another worker is replaced.
vi.mock('../../workers/pool', async () => {
  const { localPool } = await import('../../core/pool');
  return { pool: { ...localPool(), warmUp: async () => {} }, urgently: (work) => work() };
});
vi.mock('../../workers/read-apart', async () => {
  const { read } = await import('../../workers/jobs/reader');
  return { readApart: (request, pace) => read(request, { pace, move: (view) => view }) };
});
vi.stubGlobal('requestAnimationFrame', setImmediate);
// As over plain HTTP, there are no Web Locks unless a test brings its own claims.
vi.stubGlobal('navigator', {});

const clients = new Set();

function inProcessClient() {
  const client = {
    /** The names of the jobs asked for. */
    asked: [],
    kept: [],
    /** A test may hold a job up, or make it fail. */
    beforeJob: async (_name, _input) => {},
    async ask(group, name, input, { signal = flatOut.signal, onPartial } = {}) {
      client.asked.push(name);
      // Each workspace has a worker of its own, but here they share what workers hold.
      if (name === 'keepOnly') {
        client.kept = input;
        input = [...clients].flatMap(({ kept }) => kept);
      }
      const request = structuredClone(input);
      await client.beforeJob(name, input);
      const output = await (
        await GROUPS[group]()
      )[name](request, {
        pace: createPace(signal, false, () => {}),
        pool,
        partial: (value) => signal.aborted || onPartial?.(structuredClone(value)),
        move: (view) => view,
      });
      if (signal.aborted) throw new Cancelled();
      return structuredClone(output);
    },
    onCrash(listener) {
      client.crash = () => listener(new Problem('worker.crashed'));
    },
    close: () => clients.delete(client),
  };
  clients.add(client);
  return client;
}

const display = { getState: () => shown, subscribe: () => () => {} };
const shown = { t: (text) => text.key ?? text, reducedMotion: false };
const open = [];

afterEach(async () => {
  for (const workspace of open.splice(0)) workspace.close();
  await deleteWork((await listWork()).map(({ id }) => id));
});

/** A workspace whose actions can be awaited until it has settled, as `await tab.do.undo()`. */
export function newTab(claim = createClaims()) {
  const client = inProcessClient();
  const workspace = createWorkspace(client, display, claim);
  open.push(workspace);
  const settling =
    (action) =>
    async (...args) => {
      await workspace[action](...args);
      return workspace.whenSettled();
    };
  return {
    ...workspace,
    client,
    do: new Proxy({}, { get: (_none, action) => settling(action) }),
    names() {
      const state = workspace.getState();
      return state.result.sizes.map((_size, cluster) => givenName(state, cluster));
    },
    alerts: () => workspace.getState().alerts.map(({ text }) => text.key),
  };
}

/** The curves are off unless the link asks for them. */
export async function tabAt(link = '', claim = createClaims()) {
  const tab = newTab(claim);
  await tab.do.start(readLink(`sweep=off&${link}`).settings, 'end');
  return tab;
}

export const csv = (name, content) => ({ name, bytes: new Blob([content]) });

/** Two groups of three rows, far apart. */
export const SHOPS = csv(
  'shops.csv',
  'shop,visits,spend,staff\nA,2,10,1.5\nB,3,14,2\nC,2.5,12,1\nD,20,80,9\nE,22,90,8.5\nF,21,85,7\n',
);

export async function tabWith(file, claim = createClaims()) {
  const tab = await tabAt('n=30', claim);
  await tab.do.openFile(file, { k: 2 });
  return tab;
}
