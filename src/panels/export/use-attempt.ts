import { useEffect, useEffectEvent, useState } from 'react';
import { Cancelled } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { explain } from '../../workspace/alerts';
import type { Task } from './task';

interface Attempt<Value> {
  value?: Value;
  error?: Message;
  share?: number;
}

const keys = new WeakMap<File, number>();
let count = 0;

/** Tells one pick of a file from any other, for `useAttempt`. */
export function keyOf(file: File): number {
  if (!keys.has(file)) keys.set(file, count++);
  return keys.get(file)!;
}

/**
 * Like `useJob`, for a job that reads a file in a dialog: it reports progress, and keeps its error,
 * since the page's alerts are behind the dialog. An answer to an earlier key is never returned.
 */
export function useAttempt<Value>(
  key: string | null,
  fileName: string,
  start: (task: Task) => Promise<Value>,
): Attempt<Value> {
  const [state, setState] = useState<(Attempt<Value> & { key: string }) | null>(null);
  const startLatest = useEffectEvent(start);
  useEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    const { signal } = controller;
    const update = (attempt: Attempt<Value>): void => {
      if (!signal.aborted) setState({ key, ...attempt });
    };
    startLatest({ signal, onProgress: (share) => update({ share }) }).then(
      (value) => update({ value }),
      (error: unknown) => {
        const cause = error instanceof Cancelled ? message('worker.crashed') : explain(error);
        update({ error: message('error.inFile', { name: fileName, cause }) });
      },
    );
    return () => controller.abort();
  }, [key, fileName]);
  return state?.key === key ? state : {};
}
