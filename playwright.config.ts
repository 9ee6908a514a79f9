import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.js';

// A sub-path, so that every test also checks that the build does not assume the root.
const PORT = 4319;
const served = `http://127.0.0.1:${PORT}/tools/clusterlens/`;
const given = process.env.CLUSTERLENS_URL;

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: given ?? served,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    // Tests that route or count requests must see them all. The offline tests allow it again.
    serviceWorkers: 'block',
    launchOptions: chromiumOptions(),
  },
  webServer: given
    ? undefined
    : {
        command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base /tools/clusterlens/`,
        url: served,
      },
});
