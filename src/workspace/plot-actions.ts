import { MAX_K } from '../methods/settings';
import { Random } from '../core/random';
import { toDataUnits } from '../prepare/transform';
import { message } from '../messages/message';
import type { Ask } from '../workers/client';
import type { AlertActions } from './alerts';
import type { Landing } from './inputs';
import { MAX_DRAWN_POINTS } from './parameters';
import { seededStep } from './playback';
import type { Position, SceneStore } from './scene';
import type { Settings } from './settings';
import type { Analysis, Store } from './state';

// What clicks, drags and strokes on the plot do to the settings.

/** Whether a position on the plot is a whole point of the data. */
export function plotIsTheData({ projection, data }: Analysis): boolean {
  if (!projection || !data) return false;
  const numbers = data.features.every(({ type }) => type === 'number');
  const showsAll =
    projection.layout === 'columns' && projection.axes.length === data.features.length;
  return numbers && showsAll && projection.view === '2d';
}

/** A position on such a plot, in the data's units, rounded well below one pixel. */
function inDataUnits({ projection, data }: Analysis, position: Position): number[] {
  if (!projection?.straight || !data) return [];
  const scaled = projection.straight.map(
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

const SPRAY_SPREAD = 0.28;
const SPRAY_SPACING = 0.07;
const POINTS_PER_DAB = 8;

/** Scatters points evenly along a stroke of the brush, however fast it was drawn. */
function sprayed(stroke: Position[], seed: number): number[][] {
  const random = new Random(seed);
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
  return added;
}

export interface PlotActions {
  placeCenter: (position: Position) => void;
  /** Restarts from the centres on screen, with one of them moved. There are as many as before. */
  moveCenter: (index: number, position: Position) => void;
  spray: (stroke: Position[]) => void;
}

export function plotActions(
  { getState }: Store,
  scene: SceneStore,
  change: (patch: Partial<Settings>, landing: Landing) => void,
  ask: Ask,
  { raise, raiseError }: AlertActions,
): PlotActions {
  async function restartWith(index: number, position: Position): Promise<void> {
    const state = getState();
    const { result, projection } = state;
    if (!result || !projection) return;
    const shown = scene.getState().centers.map((center) => center.position);
    const step = seededStep(result.steps);
    const seeds = (
      await ask('fit', 'frame', { runId: result.id, projectionId: projection.id, step })
    ).centers;
    if (getState().result !== result) return;
    // Centres still to be seeded keep their places, and a split's extra ones go, unless one was moved.
    const start = seeds.map((seed, i) => shown[i] ?? seed.position);
    start[Math.min(index, start.length - 1)] = position;
    change({ init: 'manual', start: start.map((each) => inDataUnits(state, each)) }, 'play');
  }

  return {
    placeCenter(position) {
      const { start } = getState().settings;
      if (start.length < MAX_K)
        change({ start: [...start, inDataUnits(getState(), position)] }, 'seeded');
    },
    moveCenter: (index, position) => void restartWith(index, position).catch(raiseError),
    spray(stroke) {
      const before = getState().settings.points;
      const points = [...before, ...sprayed(stroke, before.length)];
      change({ points: points.slice(0, MAX_DRAWN_POINTS) }, 'end');
      if (points.length > MAX_DRAWN_POINTS)
        raise(message('data.drawingFull', { most: MAX_DRAWN_POINTS }));
    },
  };
}
