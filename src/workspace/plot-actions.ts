import { MAX_K } from '../methods/settings';
import { Random } from '../core/random';
import { toDataUnits } from '../prepare/transform';
import { message } from '../messages/message';
import { raise } from './alerts';
import { type Analysis, useAnalysis } from './analysis';
import { change, useInputs } from './inputs';
import { MAX_DRAWN_POINTS } from './parameters';
import { mainScene } from './presenter';
import type { Position } from './scene';

// What clicks, drags and strokes on the plot do to the settings.

/** Whether a position on the plot is a whole point of the data. */
export function plotIsTheData({ projection, data }: Analysis): boolean {
  if (!projection || !data) return false;
  const numbers = data.features.every(({ type }) => type === 'number');
  return numbers && projection.exact && projection.view === '2d';
}

/** A position on such a plot, in the data's units, rounded well below one pixel. */
function inDataUnits(position: Position): number[] {
  const { projection, data } = useAnalysis.getState();
  if (!projection || !data) return [];
  const scaled = projection.axes.map(
    ({ offset, weights }, j) => (position[j] - offset) / weights[j],
  );
  return toDataUnits(data.features, scaled).map((value, j) => {
    const { low, high } = projection.coordinates[j];
    const grain = projection.axes[j].log ? Math.abs(value) : high - low;
    const digits = Math.ceil(Math.log10(Math.abs(value) / grain)) + 5;
    return Number.isFinite(digits)
      ? Number(value.toPrecision(Math.min(17, Math.max(1, digits))))
      : value;
  });
}

export function placeCenter(position: Position): void {
  const { start } = useInputs.getState().settings;
  if (start.length < MAX_K) change({ start: [...start, inDataUnits(position)] }, 'seeded');
}

/** Restarts from the centres on screen, with one of them moved. */
export function moveCenter(index: number, position: Position): void {
  const { centers } = mainScene.getState();
  const start = centers.map((center, i) => inDataUnits(i === index ? position : center.position));
  change({ algo: 'kmeans', init: 'manual', start: start.slice(0, MAX_K) }, 'play');
}

const SPRAY_SPREAD = 0.28;
const SPRAY_SPACING = 0.07;
const POINTS_PER_DAB = 8;

/** Scatters points evenly along a stroke of the brush, however fast it was drawn. */
export function spray(stroke: Position[]): void {
  const { points } = useInputs.getState().settings;
  const random = new Random(points.length);
  const near = (value: number): number =>
    Number((value + random.normal() * SPRAY_SPREAD).toFixed(2));
  const added = Array.from({ length: POINTS_PER_DAB }, () => stroke[0].slice(0, 2).map(near));
  let ahead = SPRAY_SPACING;
  for (let i = 1; i < stroke.length; i++) {
    const [[x0, y0], [x1, y1]] = [stroke[i - 1], stroke[i]];
    const length = Math.hypot(x1 - x0, y1 - y0);
    for (; ahead < length && added.length <= MAX_DRAWN_POINTS; ahead += SPRAY_SPACING) {
      added.push([x0 + ((x1 - x0) * ahead) / length, y0 + ((y1 - y0) * ahead) / length].map(near));
    }
    ahead -= length;
  }
  change({ points: [...points, ...added].slice(0, MAX_DRAWN_POINTS) }, 'end');
  if (points.length + added.length > MAX_DRAWN_POINTS) {
    raise(message('data.drawingFull', { most: MAX_DRAWN_POINTS }));
  }
}
