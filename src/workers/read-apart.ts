import type { Pace } from '../core/pace';
import type { ReadResult } from '../table/source';
import { Connection } from './connection';
import type { ReadRequest } from './jobs/reader';
import { spawnSibling } from './spawn';

/**
 * Reads a file in a worker of its own. Ending that worker cancels at once and returns the parser's
 * memory, and a failure there cannot harm the table in use.
 */
export async function readApart(request: ReadRequest, pace: Pace): Promise<ReadResult> {
  const reader: Connection = new Connection(spawnSibling('reader'), () => reader.close());
  try {
    const listeners = { signal: pace.signal, onProgress: (share: number) => pace.progress(share) };
    return (await reader.run('reader', 'read', request, listeners)) as ReadResult;
  } finally {
    reader.close();
  }
}
