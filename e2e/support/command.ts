import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const BUILT_COMMAND = [process.execPath, resolve('build/clusterlens.js')];

/** Starts the command and waits for the address that it prints. */
export async function startCommand([program, ...args]: string[], options = {}) {
  const child = spawn(program, args, options);
  const ended = once(child, 'close');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  const address = await new Promise<string>((found, fail) => {
    child.stdout.on('data', (text) => {
      output += text;
      if (output.includes('Ctrl+C')) found(/http:\S+/.exec(output)![0]);
    });
    ended.then(() => fail(new Error(`The command ended:\n${output}`)), fail);
  });
  async function stop() {
    child.kill();
    await ended;
  }
  return { address, port: new URL(address).port, output, stop };
}
