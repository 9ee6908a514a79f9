import { cellsOf } from './support/tables';
import { expect, test } from './support/test';

// The geometric means of the spend plus one are 100 and 100,000.
const SPENDERS = 'name,spend,age\nA,9,21\nB,99,23\nC,999,22\nD,9999,61\nE,99999,63\nF,999999,62\n';

test('the report leads with the cards’ figures and colours, whatever the zoom', async ({
  app,
  page,
  context,
}) => {
  await app.open('data=file&k=2&init=first&column=spend&column=age&log=spend&sweep=off');
  await app.openFile('spenders.csv', SPENDERS);
  await app.openTab('Clusters');
  const card = page.locator('.cluster-card').filter({ hasText: 'low spend 99 vs' });
  await expect(card.locator('.rule')).toContainText('all its 3 rows, and no others.');
  await expect(card).toContainText('0.1% of spend');
  await card.getByRole('button', { name: 'Change the colour' }).click();
  await card.getByLabel('Any other colour').fill('#00ab0c');

  const viewer = await context.newPage();
  const plotText = async () => {
    await viewer.setContent(String(await app.download('Report (HTML)')));
    return viewer.locator('.plot').textContent();
  };
  const whole = await plotText();
  await (await app.plot()).press('+');
  expect(await plotText()).toBe(whole);

  await expect(viewer.locator('h2')).toHaveText([
    'Clusters',
    'Profiles',
    'Share of each total',
    'How the table was prepared',
    'Method and settings',
    'Diagnostics',
  ]);
  await expect(viewer.locator('.rule')).toHaveText(await page.locator('.rule').allTextContents());
  const figuresIn = async (section: string) =>
    (await cellsOf(viewer.locator(`${section} table`))).at(-1)!.join(' ').split(/\s+/);
  expect(await figuresIn('#profiles')).toEqual(expect.arrayContaining(['99', '99,999']));
  expect(await figuresIn('#totals')).toEqual(
    expect.arrayContaining(['0.1%', '1,107', '99.9%', '1,109,997', '1,111,104']),
  );
  for (const part of ['.plot', '#clusters']) {
    await expect(viewer.locator(`${part} [fill="#00ab0c"]`).first()).toBeAttached();
  }
});
