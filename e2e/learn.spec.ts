import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { App } from './support/app';
import { SHOPS } from './support/shops';
import { expect, test } from './support/test';

const FIVE = 'data=five&k=2&scale=none&init=first&refine=off&sweep=off';
const WORKSPACE = 'src/workspace/storage/fixtures/format-1.clusterlens';

/** The right answer to each question, counted from 0. */
const ANSWERS = {
  hand: [1, 2, 0, 2],
  starts: [2, 1, 0, 1, 2],
  elbow: [1, 2, 0],
  scaling: [1, 2, 0],
  labels: [1, 0, 1, 2],
  shapes: [2, 0, 1, 2, 0],
  speed: [2, 0, 1],
  picture: [1, 2, 0],
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const choices = (page: Page) => page.locator('.lesson-choices').getByRole('button');
const pseudocode = (page: Page) => page.getByRole('region', { name: 'Pseudocode' });

async function fromLearnMenu(page: Page, item: string) {
  await button(page, 'Learn').click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function startLesson(page: Page, title = 'K-means by hand') {
  await fromLearnMenu(page, title);
  await expect(choices(page)).toHaveCount(3);
}

async function leaveLesson(app: App) {
  await button(app.page, 'Leave the lesson').click();
  await app.settled();
}

async function outcome(app: App) {
  const { link, data, result } = await app.report();
  return { link, data, result: { ...result, ms: 0 } };
}

/** A file with a named cluster and a change to undo. */
async function workOnShops(app: App) {
  await app.open('data=file&k=2&sweep=off&step=end');
  await app.openFile('shops.csv', SHOPS);
  const name = (await app.openTab('Clusters')).getByRole('textbox').first();
  await name.fill('Regulars');
  await name.press('Enter');
  await app.page.getByLabel('Scaling').selectOption('robust');
  await app.settled();
  const own = await outcome(app);
  expect(own.result.names).toContain('Regulars');
  return own;
}

for (const [id, answers] of Object.entries(ANSWERS)) {
  test(`the lesson “${id}” runs from its link to its end`, async ({ app, page }) => {
    await app.open(`lesson=${id}`);
    const lesson = page.locator('.lesson');
    for (const answer of answers) {
      await choices(page).nth(answer).click();
      await expect(lesson.locator('.lesson-feedback')).toContainText(/^Right\./);
      if (id === 'speed' && answer === 1) {
        // 300,000 rows, 40 centres, and 15 iterations with a last assignment.
        await expect(lesson).toContainText((300_000 * 40 * 16).toLocaleString('en'));
        await expect(lesson).toContainText('Every row got the same cluster');
      }
      await expect(lesson).not.toContainText(/NaN|\{\{|changed the settings/);
      await button(page, 'Next').click();
    }
    await expect(lesson).toContainText(`${answers.length} of ${answers.length} predictions`);
    expect([app.address.get('lesson'), app.address.has('data')]).toEqual([id, false]);
    await button(page, 'Finish').click();
    await expect(lesson).toHaveCount(0);
    await expect.poll(() => app.address.get('n')).toBe('600');
    expect(app.address.has('lesson')).toBe(false);
  });
}

test('the distance table of the five points is what arithmetic gives', async ({ app, page }) => {
  const points = [
    [0, 2],
    [0, 0],
    [1, 0],
    [5, 0],
    [5, 2],
  ];
  const squares = (centers: number[][]) =>
    points.flatMap(([x, y]) => centers.map(([a, b]) => (x - a) ** 2 + (y - b) ** 2));
  const cells = pseudocode(page).getByRole('cell');
  const expectTable = (values: number[]) =>
    expect
      .poll(async () => (await cells.allInnerTexts()).map((text) => Number(text.replace('✓', ''))))
      .toEqual(values.map((value) => expect.closeTo(value, 2)));

  await app.open(`${FIVE}&step=2`);
  await fromLearnMenu(page, 'Show the pseudocode');
  await expect(pseudocode(page).locator('[aria-current]')).toContainText('nearest centre');
  await expect(pseudocode(page)).toContainText('Euclidean distances, in the data’s units');
  await expectTable(squares(points.slice(0, 2)).map(Math.sqrt));

  await button(page, 'Step forward').click();
  await pseudocode(page).getByText('Squared', { exact: true }).click();
  await expect(pseudocode(page).locator('[aria-current]')).toContainText('to the mean');
  await expectTable(
    squares([
      [2.5, 2],
      [2, 0],
    ]),
  );
});

test('the plot shows the step that the lesson speaks of', async ({ app, page }) => {
  await app.open('lesson=hand');
  const plot = await app.plot();
  await expect(choices(page)).toHaveCount(3);
  // The centres' numbers, which unlike the axes' ticks have no class.
  await expect(plot.locator(':not([class]) > text', { hasText: /^\d$/ })).toHaveText(['0', '1']);
});

test('leaving a lesson brings back the file, names and undo history', async ({ app, page }) => {
  const own = await workOnShops(app);
  await startLesson(page);
  await expect(button(page, 'Undo')).toBeDisabled();
  await startLesson(page, 'Why scaling matters');
  await leaveLesson(app);
  expect(await outcome(app)).toEqual(own);
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Scaling')).toHaveValue('auto');
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('reloads stay in the lesson, and the user’s work is still behind it', async ({
  app,
  page,
}) => {
  const own = await workOnShops(app);
  await startLesson(page);
  await choices(page).first().click();
  for (let reloads = 0; reloads < 2; reloads++) {
    await expect.poll(() => app.address.get('answer')).toBe('a');
    await page.reload();
    await expect(page.locator('.lesson-feedback')).toBeVisible();
  }
  await leaveLesson(app);
  expect(await outcome(app)).toEqual(own);
  await page.reload();
  await app.settled();
  expect(await outcome(app)).toEqual(own);
});

test('a file opened in a lesson ends it, and a bad one loses nothing', async ({ app, page }) => {
  const own = await workOnShops(app);
  await startLesson(page);
  await app.openFile('empty.csv', '');
  await expect(page.getByRole('alert')).toContainText('empty.csv');
  await expect(page.locator('.lesson')).toHaveCount(0);
  expect(await outcome(app)).toEqual(own);

  await startLesson(page);
  await app.openFile('more.csv', `${SHOPS}G,9,40\n`);
  const { data, link } = await outcome(app);
  expect([data.name, data.rows]).toEqual(['more.csv', 7]);
  expect(link).toContain('init=greedy');
});

test('a workspace opened in a lesson keeps its own settings and names', async ({ app, page }) => {
  const opened = [];
  for (const query of ['sweep=off', 'lesson=hand']) {
    await app.open(query);
    await expect(choices(page)).toHaveCount(query === 'lesson=hand' ? 3 : 0);
    await page.getByLabel('Open file').setInputFiles(WORKSPACE);
    await expect.poll(() => app.address.get('data')).toBe('file');
    opened.push(await outcome(app));
  }
  expect(opened[1]).toEqual(opened[0]);
});

test('a lesson follows a change of language', async ({ app, page }) => {
  await app.open('lesson=hand');
  await expect(choices(page)).toHaveCount(3);
  await button(page, '中文').click();
  await expect(page.locator('.lesson-question')).toContainText(/\p{Script=Han}/u);
  expect([app.address.get('lesson'), app.address.get('lang')]).toEqual(['hand', 'zh']);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in a lesson or the pseudocode, in ${colorScheme}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    for (const id of ['hand', 'labels']) {
      await app.open(`lesson=${id}`);
      await choices(page).first().click();
      await page.locator(':is(.step-account[aria-busy="false"], .lesson) table').waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map((each) => [each.id, each.nodes.map(({ html }) => html)])).toEqual([]);
    }
  });
}
