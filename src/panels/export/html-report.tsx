import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { useAppearance, setTheme } from '../../workspace/appearance';
import charts from '../../views/charts/charts.css?inline';
import { groupsOf } from '../../profiles/groups';
import { readLook } from '../plot/look';
import { fileNameFor, namedRun } from './current';
import { renderDetached } from './detached';
import { reportPlot } from './report-plot';
import styles from './report.css?inline';
import { ReportPage } from './ReportPage';
import { MOST_CLUSTERS } from './ReportTables';
import type { Exporter } from './task';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
/** The plot's labels were measured in this font, and would collide in a wider one. */
const FONT_FACE = `@font-face{font-family:'Inter Variable';font-weight:100 900;src:url(${font})}`;
const TOKENS = ['surface', 'sunken', 'line', 'line-strong', 'grid', 'text', 'muted'];

/** The light theme suits paper. `work` is given the stylesheet's colours in it. */
async function inLightTheme<Value>(work: (tokens: string) => Promise<Value>): Promise<Value> {
  const { theme } = useAppearance.getState();
  setTheme('light');
  try {
    const style = getComputedStyle(document.documentElement);
    const colors = TOKENS.map((name) => `--${name}:${style.getPropertyValue(`--${name}`)}`);
    return await work(`:root{${colors.join(';')};--font:${readLook().font}}`);
  } finally {
    setTheme(theme);
  }
}

export const htmlReport: Exporter = async (analysis, { signal }, workspace) => {
  const { ask } = workspace;
  const run = namedRun(analysis);
  const [profile, quality, evaluation] = await Promise.all([
    ask('explain', 'profile', run, { signal }),
    ask('explain', 'quality', run, { signal }),
    ask('export', 'evaluation', run, { signal }),
  ]);
  const clusters = groupsOf(analysis.result!.sizes, analysis.data!.rows, MOST_CLUSTERS).map(
    ({ cluster }) => cluster,
  );
  const places = clusters.map((each) =>
    profile.groups.findIndex(({ cluster }) => cluster === each),
  );
  const rules = await ask('explain', 'rules', { runId: run.runId, clusters }, { signal });
  const [tokens, body] = await inLightTheme(async (colors) => {
    const plot = await reportPlot(workspace, signal);
    const parts = { analysis, plot, profile, places, rules, quality, evaluation };
    const report = <ReportPage {...parts} madeAt={new Date()} />;
    return [colors, await renderDetached(workspace, report)] as const;
  });
  const page = `<!doctype html>
<html lang="${document.documentElement.lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${body.querySelector('h1')!.innerHTML}</title>
<style>${FONT_FACE}${tokens}${charts}${styles}</style>
</head>
<body>${body.innerHTML}</body>
</html>
`;
  return [fileNameFor(analysis, 'report.html'), new Blob([page], { type: 'text/html' })];
};
