import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';

/** The views that are not their tab's first, each with its tab. */
export const TAB_OF_VIEW: Record<string, string> = {
  Profiles: 'Clusters',
  Scatter: 'Clusters',
  Predict: 'Rows',
  Splits: 'Quality',
  Labels: 'Quality',
};

/** Drives the page through its public names alone, as a user's script would. */
export class App {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(query = '') {
    await this.page.goto(`./?${query}`);
    await this.settled();
  }

  async settled() {
    await this.page.locator('main[aria-busy="false"]').waitFor({ timeout: 100_000 });
  }

  async openFile(name: string, content: string | Uint8Array) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.getByLabel('Open file').setInputFiles(file);
    await this.settled();
  }

  async setK(k: number) {
    await this.page.getByRole('slider', { name: 'k', exact: true }).fill(String(k));
    await this.settled();
  }

  async openTab(name: string) {
    const tab = TAB_OF_VIEW[name];
    await this.page.getByRole('tab', { name: tab ?? name, exact: true }).click();
    if (tab) await this.page.getByRole('radio', { name, exact: true }).check();
    return this.page.getByRole('tabpanel');
  }

  async download(item: string) {
    await this.page.getByRole('button', { name: 'Export', exact: true }).click();
    const [download] = await Promise.all([
      this.page.waitForEvent('download', { timeout: 100_000 }),
      this.page.getByRole('menuitem', { name: item, exact: true }).click(),
    ]);
    return readFile(await download.path());
  }

  async report() {
    return JSON.parse(String(await this.download('Report (JSON)')));
  }

  /** The main plot, once its library has drawn. */
  async plot(view: '2d' | '3d' = '2d') {
    const plot = this.page.locator(`[data-plot="${view}"][data-ready="true"]`).first();
    await plot.waitFor();
    return plot;
  }

  get sentence() {
    return this.page.locator('.sentence');
  }

  get address() {
    const { search, hash } = new URL(this.page.url());
    return new URLSearchParams(search || hash.slice(1));
  }
}
