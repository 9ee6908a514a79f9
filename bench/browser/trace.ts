import type { Page } from '@playwright/test';
import { max, rollups, sum } from 'd3-array';
import type { Bench } from '../case';

interface ProfileNode {
  id: number;
  callFrame: { functionName: string; url?: string; lineNumber?: number };
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  id?: string;
  /** Microseconds by the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args: {
    name?: string;
    data?: { cpuProfile?: { nodes?: ProfileNode[]; samples?: number[] }; timeDeltas?: number[] };
  };
}

const PROFILED_FUNCTIONS = 12;

function printProfile(events: TraceEvent[]): void {
  const chunks = events.filter(({ name }) => name === 'ProfileChunk');
  for (const start of events.filter(({ name }) => name === 'Profile')) {
    const own = chunks
      .filter(({ pid, id }) => pid === start.pid && id === start.id)
      .map(({ args }) => args.data!);
    const frames = new Map(
      own.flatMap((data) => data.cpuProfile?.nodes ?? []).map((node) => [node.id, node.callFrame]),
    );
    const deltas = own.flatMap((data) => data.timeDeltas ?? []);
    const samples = own
      .flatMap((data) => data.cpuProfile?.samples ?? [])
      .map((id, i) => {
        const { functionName, url = '', lineNumber = 0 } = frames.get(id)!;
        const place = url && ` ${url.split('/').at(-1)}:${lineNumber + 1}`;
        return { where: (functionName || '(anonymous)') + place, ms: (deltas[i + 1] ?? 0) / 1000 };
      });
    const thread = events.find(({ name, tid }) => name === 'thread_name' && tid === start.tid);
    console.error(`\nSelf time on ${thread?.args.name} ${start.tid}`);
    const totals = rollups(
      samples,
      (group) => sum(group, ({ ms }) => ms),
      ({ where }) => where,
    );
    for (const [where, ms] of totals.sort((a, b) => b[1] - a[1]).slice(0, PROFILED_FUNCTIONS)) {
      console.error(`${ms.toFixed(1).padStart(9)} ms  ${where}`);
    }
  }
}

async function trace(
  { browser, profile }: Bench,
  page: Page,
  act: () => Promise<unknown>,
): Promise<TraceEvent[]> {
  const categories = ['disabled-by-default-devtools.timeline'];
  if (profile) categories.push('disabled-by-default-v8.cpu_profiler');
  await browser.startTracing(page, { categories });
  let recording: Buffer;
  try {
    await act();
  } finally {
    recording = await browser.stopTracing();
  }
  const { traceEvents } = JSON.parse(String(recording)) as { traceEvents: TraceEvent[] };
  if (profile) printProfile(traceEvents);
  return traceEvents;
}

/** With --profile, prints where the page and each worker spent their time during `act`. */
export async function profiled(
  bench: Bench,
  page: Page,
  act: () => Promise<unknown>,
): Promise<void> {
  await (bench.profile ? trace(bench, page, act) : act());
}

/** The longest main-thread task during `act`, in milliseconds by the clock and on the processor. */
export async function longestTask(
  bench: Bench,
  page: Page,
  act: () => Promise<unknown>,
): Promise<{ wall: number; cpu: number }> {
  const events = await trace(bench, page, act);
  const mains = new Set(
    events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid),
  );
  const tasks = events.filter(({ name, tid }) => name === 'RunTask' && mains.has(tid));
  if (tasks.length === 0) throw new Error('The trace has no main-thread task.');
  return {
    wall: max(tasks, ({ dur }) => dur)! / 1000,
    cpu: max(tasks, ({ tdur }) => tdur)! / 1000,
  };
}
