import { useAppearance, setTheme } from '../../workspace/appearance';
import { lastStep } from '../../workspace/playback';
import charts from '../../views/charts/charts.css?inline';
import { readLook } from '../plot/look';
import { fileNameFor, namedRun } from './current';
import { renderDetached } from './detached';
import { showingClusters, stepAsSvg } from './pictures';
import styles from './report.css?inline';
import { ReportPage } from './ReportPage';
import type { Exporter } from './task';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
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
  const [profile, quality, figures] = await Promise.all([
    ask('explain', 'profile', run, { signal }),
    ask('explain', 'quality', run, { signal }),
    ask('export', 'reportFigures', run, { signal }),
  ]);
  const [tokens, body] = await inLightTheme(async (colors) => {
    const plot = await showingClusters(workspace, () =>
      stepAsSvg(workspace, lastStep(workspace.getState()), signal),
    );
    const report = (
      <ReportPage {...{ analysis, plot, profile, quality, figures }} madeAt={new Date()} />
    );
    return [colors, await renderDetached(workspace, report)] as const;
  });
  const page = `<!doctype html>
<html lang="${document.documentElement.lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${body.querySelector('h1')!.innerHTML}</title>
<style>${tokens}${charts}${styles}</style>
</head>
<body>${body.innerHTML}</body>
</html>
`;
  return [fileNameFor(analysis, 'report.html'), new Blob([page], { type: 'text/html' })];
};
