import { accessSync, constants, statSync } from 'node:fs';
import { parseArgs } from 'node:util';

/** Browsers keep saved work per port, so the default never changes. */
export const DEFAULT_PORT = 24816;

export const HELP = `Usage: clusterlens [file] [options]

Serves Clusterlens to this machine only, and opens it in your browser.

  file           A table (CSV, TSV, JSON, xlsx, Parquet) or a .clusterlens workspace

  --port <port>  The port to use (default ${DEFAULT_PORT}; 0 takes any free one).
                 The browser keeps saved work separately for each port.
  --no-open      Print the address without opening the browser
  -h, --help     Show this help`;

export interface Options {
  file: string | undefined;
  port: number | undefined;
  open: boolean;
  help: boolean;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

function checkFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`"${path}" does not exist.`);
  if (stats.isDirectory()) throw new Error(`"${path}" is a folder. Give one file in it.`);
  if (!stats.isFile()) throw new Error(`"${path}" is a pipe or a device. Give a saved file.`);
  accessSync(path, constants.R_OK);
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      'no-open': { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (positionals.length > 1) {
    throw new Error(`Give one file, not ${positionals.length}. Put a name with spaces in quotes.`);
  }
  const file = positionals.at(0);
  if (file !== undefined && !values.help) checkFile(file);
  const port = values.port === undefined ? undefined : readPort(values.port);
  return { file, port, open: !values['no-open'], help: values.help };
}
