import type { Plugin } from 'vite';

/** A description made of plain strings alone, so that nothing else can be cut with it. */
const DESCRIPTION = /description: \[\n(?:\s*'.*',?\n)+\s*\]\.join\(' '\)/g;

/** Plotly's sources document each attribute in a string, which only its reference pages show. */
export function leanPlotly(): Plugin {
  return {
    name: 'lean-plotly',
    apply: 'build',
    transform: {
      filter: { id: /node_modules[\\/]plotly\.js[\\/]src[\\/]/ },
      handler: (code) => ({ code: code.replace(DESCRIPTION, "description: ''"), map: null }),
    },
  };
}
