import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { prepare } from '../../src/messages/en/prepare.ts';

// Vite's own `build.license` misses whatever is bundled only into workers.

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

// No chunk lists these. The service worker is bundled after the app, from Workbox's packages, which
// share one licence, and the font comes in through a stylesheet.
const folders = new Set([
  'node_modules/workbox-precaching',
  'node_modules/@fontsource-variable/inter',
]);

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
}

/** Notes the packages in a bundle, the page's or a worker's. */
export function collectNotices(): Plugin {
  return {
    name: 'collect-notices',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
}

export function writeNotices(): Plugin {
  return {
    name: 'write-notices',
    generateBundle() {
      const credits = Object.entries(prepare).flatMap(([key, text]) => {
        const sample = /^data\.(\w+)Credit$/.exec(key)?.[1];
        return sample ? [`Sample data "${sample}": ${text}`] : [];
      });
      const sections = [
        `Clusterlens\n\n${readFileSync('LICENSE', 'utf8').trim()}`,
        credits.join('\n\n'),
        ...new Set([...folders].map(noticeOf).sort()),
      ];
      const source = `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
}
