import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';

export interface AppFile {
  body: Buffer;
  type: string;
  etag: string;
}

/**
 * The built app's files by their address. They are held in memory, so that a rebuild of the folder
 * takes nothing away from open tabs, and no request can name another path.
 */
export function readApp(folder: string): Map<string, AppFile> {
  const files = new Map<string, AppFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (!statSync(path).isFile()) continue;
    const body = readFileSync(path);
    files.set(`/${name.replaceAll(sep, '/')}`, {
      body,
      type: lookup(name) ?? 'application/octet-stream',
      etag: `"${createHash('sha1').update(body).digest('base64url')}"`,
    });
  }
  return files;
}
