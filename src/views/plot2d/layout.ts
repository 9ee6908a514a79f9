import type { Layout, LayoutAxis } from 'plotly.js';
import type { CloudAxis, Viewport } from '../../workspace/scene';
import type { DragTool } from '../plot-props';
import { durationTicks } from '../plot/duration-ticks';
import { clamp, type Size } from '../plot/figure';
import type { Look } from '../plot/look';
import { plotlyText, themed } from '../plotly/style';
import { degreeTicks } from './degree-ticks';
import { countTicks, type Histogram } from './histogram';

interface LayoutParts {
  axes: CloudAxis[];
  /** Present for one axis. */
  histogram: Histogram | null;
  viewport: Viewport;
  size: Size;
  tool: DragTool;
  look: Look;
}

// Plotly's published types lag behind it.
type Axis = Partial<LayoutAxis> & { ticklabelstandoff: number };
type FullLayout = Partial<Layout> & { newselection: object };

const LETTER_WIDTH = 7;
/** About what the ticks and the other title take from an axis's length. */
const BOTH_MARGINS = 50;

/** `span` is how much of the axis shows. The ticks reach well past that, since a pan moves it. */
function clockTicks([low, high]: number[], span: number, length: number): Partial<LayoutAxis> {
  const middle = (low + high) / 2;
  const ticks = durationTicks(middle - 2 * span, middle + 2 * span, 4 * Math.max(4, length / 90));
  return { tickvals: ticks.map(({ value }) => value), ticktext: ticks.map(({ label }) => label) };
}

export function layoutOf({
  axes,
  histogram,
  viewport,
  size,
  tool,
  look,
}: LayoutParts): Partial<Layout> {
  // Text and margins grow in a large plot, for the back of a classroom.
  const roominess = Math.min(size.width / 850, size.height / 520);
  const lettering = look.largeType ? clamp(1.65 * roominess, 1, 3) : clamp(roominess, 1, 1.5);
  const distancePerPixel = Math.max(
    (viewport.x[1] - viewport.x[0]) / axes[0].unit / size.width,
    histogram ? 0 : (viewport.y[1] - viewport.y[0]) / axes[1].unit / size.height,
  );
  const axisOf = (
    { title, bare, degrees, duration, unit = 1 }: Partial<CloudAxis> & { title: string },
    range: number[],
    length: number,
  ): Axis => ({
    range: [...range],
    title: {
      text: plotlyText(
        title,
        Math.max(16, Math.floor((length / lettering - BOTH_MARGINS) / LETTER_WIDTH)),
      ),
      font: { size: 12 * lettering },
    },
    showline: true,
    showgrid: !bare,
    showticklabels: !bare,
    ticklabelstandoff: 4,
    ...(degrees && degreeTicks(degrees, range, distancePerPixel * unit * length, length)),
    // Otherwise every label is measured at every step.
    ticklabeloverflow: 'allow',
    ...(duration && clockTicks(range, distancePerPixel * unit * length, length)),
  });
  const yaxis: Partial<LayoutAxis> = histogram
    ? {
        ...axisOf({ title: look.t('views.rows') }, [0, 1], size.height),
        ...countTicks(histogram),
        fixedrange: true,
      }
    : {
        ...axisOf(axes[1], viewport.y, size.height),
        // Plotly widens one of the ranges, so that equal distances have equal lengths.
        scaleanchor: 'x',
        scaleratio: axes[0].unit / axes[1].unit,
      };
  const [left, bottom] = axes[0].bare ? [34, 34] : [axes[1]?.duration ? 78 : 58, 44];
  const layout: FullLayout = {
    ...size,
    margin: { l: Math.round(left * lettering), r: 12, t: 12, b: Math.round(bottom * lettering) },
    // The brush takes plain drags before Plotly sees them, and Shift turns Plotly's zoom into a pan.
    dragmode: tool === 'brush' ? 'zoom' : tool,
    hovermode: tool === 'brush' ? false : 'closest',
    hoverdistance: 5,
    newselection: { line: { color: look.text } },
    xaxis: axisOf(axes[0], viewport.x, size.width),
    yaxis,
  };
  return themed(layout, look, 11 * lettering);
}
