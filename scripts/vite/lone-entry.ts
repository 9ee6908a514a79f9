import type { Plugin } from 'vite';

/**
 * Keeps shared code out of a worker's first script. WebKit runs that script a second time when a
 * chunk imports it, and every job would then be done twice.
 */
export function loneEntry(): Plugin {
  return {
    name: 'lone-entry',
    // Vite overrides this option when it is set in the configuration.
    options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry)!.fileName;
      const importer = chunks.find(({ imports }) => imports.includes(entry));
      if (importer) this.error(`${importer.fileName} imports the worker's entry, ${entry}.`);
    },
  };
}
