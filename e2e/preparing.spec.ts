import { expect, test } from './support/test';

const lines = (header: string, count: number, line: (row: number) => unknown[]) =>
  [header, ...Array.from({ length: count }, (_, row) => line(row).join(','))].join('\n');

test('a decision is spelled out in the link, and its button undoes it alone', async ({
  app,
  page,
}) => {
  const sales = lines('customer_id,region,amount,metal', 240, (row) => [
    row % 60,
    (row % 3) + 1,
    (Math.exp((row % 60) ** 2 / 400) + row / 100).toFixed(2),
    ['gold', 'bronze', 'silver'][row % 3],
  ]);
  await app.open('data=file&sweep=off&k=2&step=end');
  await app.openFile('sales.csv', sales);
  const press = async (name: string) => {
    await page.getByRole('button', { name, exact: true }).click();
    await app.settled();
  };
  await expect.poll(() => app.address.getAll('log')).toEqual(['amount']);
  expect(app.address.get('scale')).toBe('standard');

  await press('Make one row for each');
  await press('Use plain values');
  const { data, link } = await app.report();
  expect(data.rows).toBe(60);
  expect(link).toContain('group=customer_id&column=amount+%28sum%29&');
  expect(link).not.toContain('log=');

  await page.getByRole('checkbox', { name: 'metal' }).check();
  await press('All columns');
  await press('Order of metal');
  await press('Put them in order');
  await press('Move silver up');
  await expect.poll(() => app.address.get('order')).toBe('metal:bronze,silver,gold');
});

test('the number columns listed leave out the ID, and a feature can become text', async ({
  app,
  page,
}) => {
  await app.open('data=file&sweep=off&k=2&step=end&column=a');
  await app.openFile(
    't.csv',
    lines('id,a,b', 80, (row) => [row, row ** 0.5, (row % 7) / 2]),
  );
  await page.getByRole('button', { name: 'All columns' }).click();
  await page.getByRole('button', { name: 'Cluster on the number columns listed' }).click();
  await expect.poll(() => app.address.getAll('column')).toEqual(['a', 'b']);
  await page.getByRole('combobox', { name: 'Type of a' }).selectOption('text');
  await expect.poll(() => app.address.getAll('column')).toEqual(['b']);
});
