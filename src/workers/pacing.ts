import type { Pace } from '../core/pace';
import { Cancelled } from '../core/problem';

const SLICE_MS = 8;
const PROGRESS_EVERY_MS = 80;
// Background work still takes a slice this often, so it can never deadlock the work it waits for.
const LONGEST_WAIT_MS = 150;

const backgroundSignals = new WeakSet<AbortSignal>();
const waiting = new Set<() => void>();
let givingWay = false;

export const isBackground = (pace: Pace): boolean => backgroundSignals.has(pace.signal);

/** While on, background work on this thread waits at its next rest. */
export function giveWay(on: boolean): void {
  givingWay = on;
  if (!on) for (const wake of waiting) wake();
}

function wayIsClear(): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      waiting.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, LONGEST_WAIT_MS);
    waiting.add(wake);
  });
}

// A message to ourselves queues behind those already received, and has no timer's 4 ms floor.
const turns: (() => void)[] = [];
const loop = new MessageChannel();
loop.port1.onmessage = () => turns.shift()?.();

function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    turns.push(resolve);
    loop.port2.postMessage(null);
  });
}

export function createPace(
  signal: AbortSignal,
  background: boolean,
  report: (share: number) => void,
): Pace {
  if (background) backgroundSignals.add(signal);
  let restedAt = performance.now();
  let reportedAt = restedAt;
  return {
    signal,
    due: () => performance.now() - restedAt > SLICE_MS,
    async rest() {
      await nextTurn();
      if (background && givingWay && !signal.aborted) await wayIsClear();
      if (signal.aborted) throw new Cancelled();
      restedAt = performance.now();
    },
    progress(share) {
      const now = performance.now();
      if (now - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = now;
      report(share);
    },
  };
}
