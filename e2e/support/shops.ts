import { expect } from '@playwright/test';
import type { App } from './app';

/** Two groups of three rows, far apart. */
export const SHOPS = 'shop,visits,spend\nA,2,10\nB,3,14\nC,2.5,12\nD,20,80\nE,22,90\nF,21,85\n';

export async function nameFirstCluster(app: App, name: string) {
  const box = (await app.openTab('Clusters')).getByRole('textbox').first();
  await box.fill(name);
  await box.press('Enter');
  await expect(app.page.getByRole('list', { name: 'Legend' })).toContainText(name);
}
