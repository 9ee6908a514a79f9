import { BUILT_COMMAND, startCommand } from './support/command';
import { App } from './support/app';
import { startHost } from './support/host';
import { expect, test } from './support/test';
import { tour } from './support/tour';

test('the page cannot reach another origin, or run an inline script', async ({ page }) => {
  const other = await startHost((_, response) => response.end());
  await new App(page).open('sweep=off&step=end');
  await page.evaluate((origin) => {
    const refused: string[] = [];
    Object.assign(window, { refused });
    addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
    const add = (tag: string, properties: object) =>
      document.body.append(Object.assign(document.createElement(tag), properties));
    fetch(`${origin}/fetch`, { mode: 'no-cors' }).catch(() => {});
    add('img', { src: `${origin}/image` });
    add('iframe', { src: `${origin}/frame` });
    add('link', { rel: 'stylesheet', href: `${origin}/style` });
    add('script', { src: `${origin}/script` });
    add('script', { text: 'window.ranInline = true' });
  }, other.origin);
  await expect
    .poll(() => page.evaluate('[...new Set(refused)].sort()'))
    .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate('window.ranInline')).toBeUndefined();
  other.stop();
  expect(other.requests).toEqual([]);
});

// The command sends the policy as a header too, which makes it the strictest host.
test('under the command, the app breaks no rule and its workers are bound', async ({ page }) => {
  const other = await startHost((_, response) => response.end());
  const command = await startCommand([...BUILT_COMMAND, '--port=0', '--no-open']);
  try {
    const violations: string[] = [];
    page.on('console', (entry) => entry.type() === 'error' && violations.push(entry.text()));
    await page.exposeFunction('report', (text: string) => violations.push(text));
    await page.addInitScript(
      `addEventListener('securitypolicyviolation', (event) => report(event.blockedURI))`,
    );
    await tour(new App(page), command.address);
    expect(violations).toEqual([]);

    const reach = (origin: string) =>
      fetch(origin, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      );
    expect(await page.workers()[0].evaluate(reach, other.origin)).toBe(false);
    expect(other.requests).toEqual([]);
  } finally {
    other.stop();
    await command.stop();
  }
});
