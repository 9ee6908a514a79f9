import { max, range } from 'd3-array';
import type { Data } from 'plotly.js';
import type { Band, Series } from '../../embeddings/series';
import { formatNumber } from '../../messages/numbers';
import { noiseColor, slotColor } from '../palette';
import type { Look } from '../plot/look';
import { plotlyText, translucent } from '../plotly/style';
import type { ChartSize, Drawing } from './Chart';
import { area, lettersIn, type Outline } from './traces';

const LONGEST_TICK = 14;
/** "200k", not a bare "2". Plotly's published types lack it. */
const WHOLE_LOG_LABELS: object = { minorloglabels: 'complete' };

export interface SeriesColors {
  /** The palette slot of each cluster. */
  slots: number[];
  /** Written at the end of a slot's line, so that colour is not the only cue. */
  tags: Map<number | null, string>;
}

/** A line and a band for each cluster, with time running from left to right. */
export function seriesDrawing(
  { times, scale, bands }: Series,
  { slots, tags }: SeriesColors,
  look: Look,
  size: ChartSize,
): Drawing {
  const slotOf = ({ cluster }: Band): number | undefined => slots[cluster];
  const colorOf = (band: Band): string => {
    const slot = slotOf(band);
    return slot === undefined ? noiseColor(look.theme) : slotColor(slot, look.theme);
  };
  const fill = (band: Band): Data => {
    const edge = (values: number[]): Outline => values.map((value, at) => [at, value]);
    const outline = [...edge(band.high), ...edge(band.low).reverse()];
    return area(outline, translucent(colorOf(band), 0.16));
  };
  const line = (band: Band): Data => ({
    y: band.middle,
    mode: 'lines',
    line: { color: colorOf(band), width: 2.5, dash: band.cluster < 0 ? 'dot' : 'solid' },
    hoverinfo: 'text',
    hovertext: times.map((time, at) => {
      const [middle, low, high] = [band.middle, band.low, band.high].map((of) =>
        formatNumber(of[at]),
      );
      return plotlyText(look.t('layout.linePoint', { time, middle, low, high }));
    }),
  });
  const ends: Data = {
    x: bands.map(() => times.length - 1),
    y: bands.map(({ middle }) => middle.at(-1)!),
    mode: 'text+markers',
    marker: { color: bands.map(colorOf), size: 7 },
    text: bands.map((band) => tags.get(slotOf(band) ?? null) ?? ''),
    textposition: 'middle right',
    textfont: { color: look.text },
    cliponaxis: false,
    hoverinfo: 'skip',
  };

  const letters =
    Math.min(
      LONGEST_TICK,
      max(times, ({ length }) => length)!,
    ) + 3;
  const fitting = Math.max(2, lettersIn(size.width / size.rem - 6, times[0]) / letters);
  const ticks = range(0, times.length, Math.ceil(times.length / fitting));
  const isLog = scale === 'log' && bands.every(({ low }) => low.every((value) => value > 0));
  return {
    data: [...bands.map(fill), ...bands.map(line), ends],
    layout: {
      margin: { l: 8, r: 2.4 * size.rem, t: 8, b: 8 },
      hovermode: 'closest',
      xaxis: {
        range: [0, times.length - 1],
        tickvals: ticks,
        ticktext: ticks.map((at) => plotlyText(times[at], LONGEST_TICK)),
      },
      yaxis: {
        type: isLog ? 'log' : 'linear',
        ...(isLog && WHOLE_LOG_LABELS),
        title: { text: scale === 'rows' ? look.t('layout.linesRows') : '' },
      },
    },
  };
}
