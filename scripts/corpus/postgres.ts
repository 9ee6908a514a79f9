import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import type { Database } from '../../src/export/testing/databases';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN = '/usr/lib/postgresql';

function program(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const folders = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((each) => join(DEBIAN, each, 'bin'));
  const folder = folders.find((each) => existsSync(join(each, 'initdb')));
  return folder ? join(folder, name) : name;
}

/** The server refuses to run as root. */
function serverAccount(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** A server of its own in a temporary folder. It listens only on a socket in that folder. */
export async function startPostgres(): Promise<Database> {
  const folder = await mkdtemp(join(tmpdir(), 'clusterlens-'));
  const data = join(folder, 'data');
  const account = serverAccount();
  // Variables such as PGHOST must not lead to another server.
  const env = { PATH: process.env.PATH, PGCLIENTENCODING: 'UTF8' };
  const start = (name: string, args: string[]) =>
    promisify(execFile)(program(name), args, { ...account, cwd: folder, env, maxBuffer: 1 << 26 });
  try {
    if (account) await chown(folder, account.uid, account.gid);
    await start('initdb', [
      '-D',
      data,
      '-U',
      'check',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--no-locale',
      '--no-sync',
    ]);
    const options = `-c listen_addresses='' -c unix_socket_directories='${folder}' -c fsync=off`;
    await start('pg_ctl', ['start', '-w', '-D', data, '-l', join(folder, 'log'), '-o', options]);
  } catch (error) {
    await rm(folder, { recursive: true });
    throw new Error(`PostgreSQL did not start. Is it installed? ${String(error)}`, {
      cause: error,
    });
  }
  return {
    dialect: 'postgresql',
    async run(statements) {
      const flags = ['-X', '-q', '-t', '--csv', '-v', 'ON_ERROR_STOP=1'];
      const running = start('psql', [...flags, '-h', folder, '-U', 'check', 'postgres']);
      // A failed statement ends psql early, and its exit status tells why.
      running.child.stdin!.on('error', () => {}).end(statements);
      return Papa.parse<string[]>((await running).stdout, { delimiter: ',', skipEmptyLines: true })
        .data;
    },
    async close() {
      await start('pg_ctl', ['stop', '-w', '-m', 'immediate', '-D', data]);
      await rm(folder, { recursive: true });
    },
  };
}
