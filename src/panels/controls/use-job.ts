import { useEffect, useEffectEvent, useState } from 'react';
import { useWorkspace } from '../../workspace/context';

/**
 * The answer of a small worker job, asked for again whenever `key` changes; a null key asks nothing.
 * `stale` is true while `value` is still the answer to an earlier key.
 */
export function useJob<Value>(
  key: string | null,
  start: (signal: AbortSignal) => Promise<Value>,
): { value: Value | null; stale: boolean } {
  const { raiseError } = useWorkspace();
  const [answer, setAnswer] = useState<{ key: string; value: Value | null } | null>(null);
  const startLatest = useEffectEvent(start);
  useEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    startLatest(controller.signal).then(
      (value) => !controller.signal.aborted && setAnswer({ key, value }),
      (error: unknown) => {
        if (controller.signal.aborted) return;
        setAnswer({ key, value: null });
        raiseError(error);
      },
    );
    return () => controller.abort();
  }, [key, raiseError]);
  return {
    value: key === null ? null : (answer?.value ?? null),
    stale: key !== null && answer?.key !== key,
  };
}
