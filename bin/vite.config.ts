import { defineConfig } from 'vite';

// Node 20 does not run TypeScript, so the command is built too.
export default defineConfig({
  build: { ssr: 'clusterlens.ts', target: 'node20', outDir: '../build', emptyOutDir: true },
});
