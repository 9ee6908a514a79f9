import type { Plugin } from 'vite';
import { POLICY } from '../../bin/policy.ts';

/** A meta tag works on any static host. The development server needs inline scripts, so has none. */
export function policyTag(): Plugin {
  return {
    name: 'policy-tag',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
        injectTo: 'head-prepend',
      },
    ],
  };
}
