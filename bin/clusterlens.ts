#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import open from 'open';
import { DEFAULT_PORT, HELP, readOptions } from './options.ts';
import { createAppServer, listen, LOOPBACK } from './server.ts';

const APP_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));
/** Spare ports let the command run in several terminals at once. */
const USUAL_PORTS = Array.from({ length: 20 }, (_, offset) => DEFAULT_PORT + offset);

async function run(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(HELP);

  const offer = options.file === undefined ? undefined : { path: options.file, key: randomUUID() };
  const server = createAppServer(APP_FOLDER, offer);
  const port = await listen(server, options.port === undefined ? USUAL_PORTS : [options.port]);
  const address = `http://${LOOPBACK}:${port}/${offer ? `?data=file&open=${offer.key}` : ''}`;
  console.log(`Clusterlens is at ${address}`);
  if (options.port === undefined && port !== DEFAULT_PORT) {
    console.log(`Port ${DEFAULT_PORT} is in use, so work saved there is not listed here.`);
  }
  console.log('Press Ctrl+C to stop.');
  if (options.open) {
    await open(address).catch(() => console.log('No browser opened. Open the address yourself.'));
  }
}

run().catch((error: Error) => {
  console.error(`clusterlens: ${error.message}\nSee clusterlens --help.`);
  process.exitCode = 1;
});
