import { useAppearance, setTheme } from '../../workspace/appearance';
import type { Workspace } from '../../workspace/workspace';
import { lastStep } from '../../workspace/playback';
import charts from '../../views/charts/charts.css?inline';
import { readLook } from '../../views/plot/look';
import { fileNameFor, namedRun } from './current';
import { renderDetached } from './detached';
import { showingClusters, stepAsSvg } from './pictures';
import styles from './report.css?inline';
import { ReportPage } from './ReportPage';
import type { Exporter } from './task';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const TOKENS = ['surface', 'sunken', 'line', 'line-strong', 'grid', 'text', 'muted'];

/** The finished run's plot and the stylesheet's colours, in the light theme, which suits paper. */
async function inLightTheme(
  workspace: Workspace,
  signal: AbortSignal,
): Promise<{ plot: string; tokens: string }> {
  const { theme } = useAppearance.getState();
  setTheme('light');
  try {
    const style = getComputedStyle(document.documentElement);
    const colors = TOKENS.map((name) => `--${name}:${style.getPropertyValue(`--${name}`)}`);
    const tokens = `:root{${colors.join(';')};--font:${readLook().font}}`;
    return {
      tokens,
      plot: await showingClusters(workspace, () =>
        stepAsSvg(workspace, lastStep(workspace.getState()), signal),
      ),
    };
  } finally {
    setTheme(theme);
  }
}

export const htmlReport: Exporter = async (analysis, { signal }, workspace) => {
  const { ask } = workspace;
  const run = namedRun(analysis);
  const { plot, tokens } = await inLightTheme(workspace, signal);
  const [profile, quality, figures] = await Promise.all([
    ask('explain', 'profile', run, { signal }),
    ask('explain', 'quality', run, { signal }),
    ask('export', 'reportFigures', run, { signal }),
  ]);
  const body = renderDetached(
    workspace,
    <ReportPage {...{ analysis, plot, profile, quality, figures }} madeAt={new Date()} />,
  );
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
