import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react()],
  // Plotly's sources expect Node's `global`.
  define: { global: 'globalThis' },
  worker: { format: 'es' },
  build: { target: 'es2023', chunkSizeWarningLimit: 1200 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 120_000 },
});
