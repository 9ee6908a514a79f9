import { graphToSvg } from '../plotly/library';

const POLL_MS = 30;

/** A copy of an element in the page, once its charts are drawn, with each as a plain SVG picture. */
export async function withStillCharts(host: HTMLElement): Promise<HTMLElement> {
  while (host.querySelector('.plotly-chart[data-ready="false"]')) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  const copy = host.cloneNode(true) as HTMLElement;
  const graphs = [...host.querySelectorAll<HTMLElement>('.plotly-chart > div')];
  const pictures = await Promise.all(graphs.map(graphToSvg));
  copy.querySelectorAll('.plotly-chart').forEach((chart, i) => {
    chart.removeAttribute('style');
    chart.innerHTML = pictures[i];
  });
  return copy;
}
