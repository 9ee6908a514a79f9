import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect } from './test';

/** The text of each body cell, without the spacers of a table that scrolls. */
export const cellsOf = (table: Locator) =>
  table
    .locator('tbody tr:not([aria-hidden])')
    .evaluateAll((lines) =>
      lines.map((line) => [...line.children].map((cell) => cell.textContent.trim())),
    );

export const expectCells = (table: Locator, cells: unknown[][]) =>
  expect.poll(() => cellsOf(table)).toEqual(cells);

export async function expectAccessible(page: Page, part: string) {
  await expect(page.locator('[data-stale="true"]')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).include(part).analyze()).violations).toEqual([]);
}
