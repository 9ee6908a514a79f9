import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The web manifest, and a service worker that keeps the app's own files and nothing else. */
export function offline(): Plugin[] {
  return VitePWA({
    // The app registers it, once the first picture is drawn.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Clusterlens',
      short_name: 'Clusterlens',
      theme_color: '#1c1c1a',
      background_color: '#f4f4f2',
      icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
    },
    strategies: 'injectManifest',
    srcDir: 'src/app',
    filename: 'sw.ts',
    injectManifest: {
      globPatterns: ['**/*.{html,js,css,svg,txt,woff2,json,png}'],
      // The default of 2 MB would fail an unminified build, which profiling needs.
      maximumFileSizeToCacheInBytes: 5e6,
      rollupFormat: 'iife',
    },
  });
}
