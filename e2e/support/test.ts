import { test as base, expect } from '@playwright/test';
import { App } from './app';

/** Fails any test that logs an error or reaches another origin. */
export const test = base.extend<{ app: App; expectedErrors: RegExp[] }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads fixtures' needs from this pattern.
  expectedErrors: ({}, provide) => provide([]),
  app: async ({ page, context, baseURL, expectedErrors }, provide) => {
    const faults: string[] = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(baseURL!).origin) {
        faults.push(`Request to ${request.url()}`);
      }
    });
    await provide(new App(page));
    expect(faults.filter((text) => !expectedErrors.some((known) => known.test(text)))).toEqual([]);
  },
});

export { expect };
