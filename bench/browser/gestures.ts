import type { Locator, Page } from '@playwright/test';
import { quiet } from './visit';

// Targets are found beforehand, so that a measured gesture is bare mouse and key events.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export async function boxOf(target: Locator): Promise<Box> {
  await target.scrollIntoViewIfNeeded();
  return (await target.boundingBox())!;
}

export async function clickOn(target: Locator): Promise<() => Promise<void>> {
  const { x, y, width, height } = await boxOf(target);
  return () => target.page().mouse.click(x + width / 2, y + height / 2);
}

/** Takes the pointer round an ellipse inside the box, as a hover or a drag. */
export async function circle(
  { mouse }: Page,
  { x, y, width, height }: Box,
  drag: boolean,
): Promise<void> {
  const moves = 20;
  for (let move = 0; move <= moves; move++) {
    const angle = (2 * Math.PI * move) / moves;
    await mouse.move(
      x + width * (0.5 + Math.cos(angle) / 4),
      y + height * (0.5 + Math.sin(angle) / 4),
    );
    if (drag && move === 0) await mouse.down();
  }
  if (drag) await mouse.up();
}

/** The plot draws this many rows or more as a raster, a slice at a time. */
const RASTER_ROWS = 100_000;

/** Milliseconds from a key press to the end of the first frame that shows the labels it leads to. */
export async function timeToPicture(page: Page, key: string, rows: number): Promise<number> {
  const since = await page.evaluate(() => performance.now());
  const [ms] = await Promise.all([
    page.evaluate(
      async ([after, raster]) => {
        const labelled = (): number | undefined =>
          probe.jobs.find(
            ({ name, sent, answered }) =>
              sent > after && answered && /^fit\.(frame|preview)/.test(name),
          )?.answered;
        await probe.until(labelled);
        if (!raster) return (await probe.frameEnd()) - probe.inputAt;
        await probe.until(() => probe.rasterAt > labelled()!);
        return probe.rasterAt - probe.inputAt;
      },
      [since, rows >= RASTER_ROWS] as const,
    ),
    page.keyboard.press(key),
  ]);
  await quiet(page);
  return ms;
}
