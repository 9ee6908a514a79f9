import type { Page } from '@playwright/test';
import { max, median } from 'd3-array';
import type { App } from '../../e2e/support/app';
import { boxOf, circle, clickOn, timeToPicture } from '../browser/gestures';
import { longestTask, profiled } from '../browser/trace';
import { kSlider, quiet, visit } from '../browser/visit';
import { type Case, short } from '../case';
import { matrixOf, writeCsv } from '../data';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Each gets the page ready, and returns the part that is measured. */
const ACTIONS: Record<string, (app: App) => Promise<() => Promise<unknown>>> = {
  async playing({ page }) {
    await page.getByRole('slider', { name: 'Step', exact: true }).fill('0');
    await quiet(page);
    await button(page, 'Play').focus();
    return async () => {
      await page.keyboard.press('Enter');
      await page.waitForTimeout(2500);
      await page.keyboard.press('Enter');
    };
  },
  async 'dragging k'({ page }) {
    const { x, y, width, height } = await boxOf(kSlider(page));
    return async () => {
      await page.mouse.move(x + width * 0.2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 15 });
      await page.mouse.move(x + width * 0.25, y + height / 2, { steps: 15 });
      await page.mouse.up();
    };
  },
  async hovering(app) {
    const box = await boxOf(await app.plot());
    return () => circle(app.page, box, false);
  },
  async lassoing(app) {
    await app.page.getByRole('radio', { name: 'Lasso' }).press('Space');
    const box = await boxOf(await app.plot());
    return () => circle(app.page, box, true);
  },
  async sorting(app) {
    await app.page.keyboard.press('Escape');
    const panel = await app.openTab('Rows');
    return clickOn(panel.getByRole('columnheader').getByRole('button', { name: 'x2' }));
  },
  async exporting({ page }) {
    await button(page, 'Export').click();
    const item = page.getByRole('menuitem', { name: 'Rows with clusters (CSV)', exact: true });
    await item.hover();
    const click = await clickOn(item);
    return () => Promise.all([page.waitForEvent('download'), click()]);
  },
};

function tasks(n: number): Case {
  return {
    name: `tasks/${short(n)}`,
    async run(bench, found) {
      const path = writeCsv(bench, matrixOf({ n, d: 8, centers: 5, std: 2, dataSeed: bench.seed }));
      const app = await visit(bench, { sweep: 'on' });
      const { page } = app;
      await app.plot();
      await page.waitForLoadState('networkidle');
      const measure = async (what: string, act: () => Promise<unknown>): Promise<void> => {
        await quiet(page);
        if (bench.profile) console.error(`\n${what}`);
        const { wall, cpu } = await longestTask(bench, page, () => act().then(() => quiet(page)));
        found.read({
          what: `Longest task, ${what}`,
          value: wall,
          unit: 'ms',
          most: 50,
          note: `${cpu.toFixed(0)} ms on the processor`,
        });
      };
      const input = await page.getByLabel('Open file').elementHandle();
      await measure('importing', () => input.setInputFiles(path));
      for (const [what, prepare] of Object.entries(ACTIONS))
        await measure(what, await prepare(app));
    },
  };
}

function changingK(n: number): Case {
  return {
    name: `change-k/${short(n)}`,
    async run(bench, found) {
      const app = await visit(bench, {
        n,
        d: 8,
        centers: 5,
        std: 2,
        dataSeed: bench.seed,
        sweep: 'on',
      });
      const { page } = app;
      await app.plot();
      await kSlider(page).focus();
      await quiet(page);
      const times: number[] = [];
      await profiled(bench, page, async () => {
        for (let run = 0; run <= Math.min(bench.runs, 10); run++)
          times.push(await timeToPicture(page, 'ArrowRight', n));
      });
      const worst = (all: number[]): string => `worst of ${all.length}: ${max(all)!.toFixed(0)} ms`;
      found.read({
        what: 'To the first picture',
        value: median(times)!,
        unit: 'ms',
        most: n > 100_000 ? 500 : 100,
        note: worst(times),
      });

      // Uneven pauses catch the work at different stages.
      for (const pause of [400, 0, 10, 30, 60, 120, 250, 0]) {
        await page.keyboard.press(pause % 20 === 0 ? 'ArrowLeft' : 'ArrowRight');
        await page.waitForTimeout(pause);
      }
      await quiet(page);
      const stops = await page.evaluate(() =>
        probe.jobs
          .filter(({ cancelled }) => cancelled)
          .map(({ cancelled, answered }) => answered! - cancelled!),
      );
      const note =
        stops.length > 0 ? `worst of ${stops.length}` : 'all work ended before the next change';
      found.read({
        what: 'Superseded work stops',
        value: max(stops) ?? 0,
        unit: 'ms',
        most: 50,
        note,
      });
    },
  };
}

const SIZES = [1000, 100_000, 1_000_000];

export const feelCases = [...SIZES.map(tasks), ...SIZES.map(changingK)];
