import type { Locator, Page } from '@playwright/test';
import { App } from '../../e2e/support/app';
import type { Bench } from '../case';
import type { Blobs } from '../data';
import { installProbe } from './probe';
import { profiled } from './trace';

export type Link = Record<string, string | number>;

export interface Report {
  data: { rows: number; columns: { mean: number }[] };
  result: {
    k: number;
    centers: number[][];
    labels: number[];
    sse: number;
    iterations: number;
    logLikelihood: number;
    ms: number;
  };
  layout: { ms: number; coordinates: number[][] };
  chooseK: {
    sse: number[];
    gap: number[];
    sampleSize: number;
    gapSampleSize: number;
    ms: number;
    fitMs: number;
  };
}

/** A page with a profile of its own, so that nothing is cached or compiled yet. */
export async function newPage({ browser, url }: Bench): Promise<Page> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({
    baseURL: url,
    viewport,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(100_000);
  // tsx wraps named functions in this helper, including those that are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.addInitScript(installProbe);
  return page;
}

export async function visit(bench: Bench, link: Link): Promise<App> {
  const app = new App(await newPage(bench));
  const entries = Object.entries({ sweep: 'off', step: 'end', view: '2d', ...link });
  await app.open(String(new URLSearchParams(entries)));
  return app;
}

/** Waits inside the page: a locator's polling would add tasks of its own to the main thread. */
export async function quiet(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const main = document.querySelector('main')!;
    do {
      await probe.frameEnd();
      await new Promise((resolve) => setTimeout(resolve, 100));
    } while (main.ariaBusy === 'true' || probe.jobs.some(({ answered }) => !answered));
  });
}

export async function reportOf(app: App): Promise<Report> {
  const alerts = (await app.page.getByRole('alert').allInnerTexts()).join(' ').trim();
  if (alerts) throw new Error(alerts);
  return (await app.report()) as Report;
}

export const kSlider = (page: Page): Locator =>
  page.getByRole('slider', { name: 'k', exact: true });

export async function setNumber(page: Page, name: string, value: number): Promise<void> {
  await page.getByRole('spinbutton', { name, exact: true }).fill(String(value));
  await quiet(page);
}

/**
 * Measures a link's work once in a new page, then `runs` times more. In between it changes the
 * number of rows and back, which makes the table and everything after it anew.
 */
export async function repeat<Value>(
  bench: Bench,
  link: Blobs & Link,
  measure: (app: App) => Promise<Value>,
): Promise<Value[]> {
  const app = await visit(bench, link);
  await quiet(app.page);
  const values = [await measure(app)];
  for (let run = 1; run <= bench.runs; run++) {
    await setNumber(app.page, 'Rows', Math.min(link.n - 1, 299));
    const again = (): Promise<void> => setNumber(app.page, 'Rows', link.n);
    await (run === bench.runs ? profiled(bench, app.page, again) : again());
    values.push(await measure(app));
  }
  await app.page.context().close();
  return values;
}
