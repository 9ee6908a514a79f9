import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { App } from '../../e2e/support/app';
import { chromiumOptions } from '../chromium.js';

/** The parts of the JSON report that the checks read. */
export interface Report {
  link: string;
  data: {
    rows: number;
    rowsUsed: number;
    columns: { name: string; role: string; missing: number; mean?: number }[];
  };
  result: {
    algo: string;
    k: number;
    centers: number[][];
    sizes: number[];
    labels: (number | null)[];
    sse: number;
  };
  chooseK: { recommended: number; confidence: string; method: string; structure: string };
  layout: { name: string; coordinates?: number[][] };
  evaluation?: { accuracy: number; ari: number };
}

export interface Site {
  /** Opens a file under a link's settings, with nothing kept from the file before. */
  open(path: string, link: string): Promise<{ app: App; report: Report }>;
  close(): Promise<void>;
}

/** The production build in Chromium: the one at CLUSTERLENS_URL, or else dist/ on loopback. */
export async function startSite(): Promise<Site> {
  const given = process.env.CLUSTERLENS_URL;
  const server = given ? null : await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const baseURL = given ?? server!.resolvedUrls!.local[0];
  const browser = await chromium.launch(chromiumOptions());
  return {
    async open(path, link) {
      for (const context of browser.contexts()) await context.close();
      const page = await browser.newPage({ baseURL, locale: 'en-GB', serviceWorkers: 'block' });
      const app = new App(page);
      await app.open(`data=file&step=end&view=2d&${link}`);
      await app.openFile(basename(path), await readFile(path));
      const alerts = (await page.getByRole('alert').allInnerTexts()).join(' ').trim();
      if (alerts) throw new Error(alerts);
      return { app, report: (await app.report()) as Report };
    },
    async close() {
      await browser.close();
      await server?.close();
    },
  };
}
