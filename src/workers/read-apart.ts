import type { Pace } from '../core/pace';
import type { ReadResult } from '../table/source';
import { Connection } from './connection';
import type { ReadRequest } from './jobs/reader';
import { spawnSibling } from './spawn';

/** A parser from a library can work for minutes without a rest. */
const PATIENCE = 10;

/**
 * Reads a file in a worker of its own. Ending that worker cancels at once and returns the parser's
 * memory, and a failure there cannot harm the table in use.
 */
export async function readApart(request: ReadRequest, pace: Pace): Promise<ReadResult> {
  const reader: Connection = new Connection(
    spawnSibling('reader'),
    (cause) => reader.close(cause),
    PATIENCE,
  );
  try {
    const listeners = { signal: pace.signal, onProgress: (share: number) => pace.progress(share) };
    return (await reader.run('reader', 'read', request, listeners)) as ReadResult;
  } finally {
    reader.close();
  }
}
