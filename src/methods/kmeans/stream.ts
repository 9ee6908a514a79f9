import { Cancelled } from '../../core/problem';

/**
 * Runs `produce` and yields what it emits. The producer never waits for the reader, so a reader
 * that walks away cannot leave the pool's shards held for ever.
 */
export async function* stream<Item, Result>(
  produce: (emit: (item: Item) => void) => Promise<Result>,
): AsyncGenerator<Item, Result> {
  const waiting: Item[] = [];
  let wake = (): void => {};
  let ended = false;
  const result = produce((item) => {
    if (ended) throw new Cancelled();
    waiting.push(item);
    wake();
  });
  const end = (): void => {
    ended = true;
    wake();
  };
  result.then(end, end);
  try {
    while (waiting.length > 0 || !ended) {
      if (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      yield* waiting.splice(0);
    }
    return await result;
  } finally {
    ended = true;
  }
}
