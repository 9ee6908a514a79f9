import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { leanPlotly } from './scripts/vite/lean-plotly.ts';
import { loneEntry } from './scripts/vite/lone-entry.ts';
import { collectNotices, writeNotices } from './scripts/vite/notices.ts';
import { offline } from './scripts/vite/offline.ts';
import { policyTag } from './scripts/vite/policy-tag.ts';

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react(), leanPlotly(), policyTag(), collectNotices(), writeNotices(), offline()],
  // Plotly's sources expect Node's `global`.
  define: { global: 'globalThis' },
  worker: { format: 'es', plugins: () => [collectNotices(), loneEntry()] },
  build: { target: 'es2023', chunkSizeWarningLimit: 1200 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
});
