import { create } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { UNASSIGNED } from '../methods/run';
import { ask } from '../workers/client';
import { raiseError } from './alerts';
import { type Analysis, useAnalysis } from './analysis';
import { useAppearance } from './appearance';
import { scheduleNextStep, stepDuration, usePlayback } from './playback';
import { type Cloud, EMPTY_SCENE, type Paint, type Scene } from './scene';
import { type FrameScene, toCloud, toFrameScene } from './to-scene';

// Keeps the main plot's scene in line with the analysis and the timeline.

export const mainScene = createStore<Scene>(() => EMPTY_SCENE);

/** Colours the main plot by something other than its clusters. Cleared when the rows change. */
export const usePaintOverride = create<{ paint: Paint | null }>(() => ({ paint: null }));

const LONGEST_GLIDE_MS = 500;
const RESULT_GLIDE_MS = 180;
/** The brush draws on a fixed sheet, so that the axes hold still between strokes. */
const DRAWING_SHEET = [
  { low: 0, high: 14 },
  { low: 0, high: 10 },
];

let shown: { sources: unknown[]; runId?: string; dataId?: string; paint: Paint | null } = {
  sources: [],
  paint: null,
};
let shownCloud: { sources: unknown[]; cloud: Cloud } | null = null;

const same = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function cloudOf({ projection, inputs }: Analysis): Cloud | null {
  if (!projection) return null;
  const { t } = useAppearance.getState();
  if (shownCloud && same(shownCloud.sources, [projection, t])) return shownCloud.cloud;
  let cloud = toCloud(projection.key, projection, t);
  if (inputs?.settings.data === 'drawn') {
    const axes = cloud.axes.map((axis, i) => ({
      ...axis,
      low: Math.min(axis.low, DRAWING_SHEET[i].low),
      high: Math.max(axis.high, DRAWING_SHEET[i].high),
    }));
    cloud = { ...cloud, axes, key: `drawn ${axes.map(({ title }) => title).join()}` };
  }
  shownCloud = { sources: [projection, t], cloud };
  return cloud;
}

async function frameSceneOf(analysis: Analysis, step: number, cloud: Cloud): Promise<FrameScene> {
  const { result, preview, projection, inputs } = analysis;
  const { t } = useAppearance.getState();
  if (preview && inputs) {
    const space = { metric: inputs.settings.metric, cloud };
    return toFrameScene(preview, analysis.identities, space, t);
  }
  if (result && projection) {
    const frame = await ask('fit', 'frame', {
      runId: result.id,
      projectionId: projection.id,
      step,
    });
    return toFrameScene(frame, result.identities, { metric: result.settings.metric, cloud }, t);
  }
  const labels = new Int32Array(cloud.rows).fill(UNASSIGNED);
  return { paint: { type: 'groups', labels, slots: [] }, centers: [], cells: false, shapes: [] };
}

function wanted(): { analysis: Analysis; step: number; sources: unknown[] } {
  const analysis = useAnalysis.getState();
  const { projection, result, preview } = analysis;
  const { step } = usePlayback.getState();
  const sources = [projection, result?.id, preview, step, useAppearance.getState().t];
  return { analysis, step, sources };
}

async function show({ analysis, step, sources }: ReturnType<typeof wanted>): Promise<void> {
  const cloud = cloudOf(analysis);
  const frameScene = cloud ? await frameSceneOf(analysis, step, cloud) : EMPTY_SCENE;
  const before = shown;
  shown = {
    sources,
    runId: analysis.result?.id,
    dataId: analysis.data?.id,
    paint: frameScene.paint,
  };
  const sameRows = before.dataId === shown.dataId;
  if (!sameRows) usePaintOverride.setState({ paint: null });

  let glideMs = Math.min(LONGEST_GLIDE_MS, stepDuration() * 0.7);
  if (before.runId !== shown.runId) glideMs = RESULT_GLIDE_MS;
  if (cloud !== mainScene.getState().cloud || useAppearance.getState().reducedMotion) glideMs = 0;
  mainScene.setState({
    ...frameScene,
    ...(!sameRows && { selection: null, focusRow: null, probe: null }),
    cloud,
    glideMs,
    paint: usePaintOverride.getState().paint ?? frameScene.paint,
  });
}

let catchingUp: Promise<void> | null = null;

async function catchUp(): Promise<void> {
  for (let next = wanted(); !same(next.sources, shown.sources); next = wanted()) {
    const { sources } = next;
    await show(next).catch((error: unknown) => {
      shown = { ...shown, sources };
      raiseError(error);
    });
  }
  // In the same tick as the last check, or a step set in between would never be drawn.
  catchingUp = null;
}

/**
 * Resolves once the scene shows the current step. One frame is fetched at a time and steps passed
 * meanwhile are skipped, so that scrubbing keeps drawing without a queue building up.
 */
export function present(): Promise<void> {
  // Starting a tick later lets a result and its step, which sit in two stores, arrive together.
  catchingUp ??= Promise.resolve().then(catchUp);
  return catchingUp;
}

/** A hidden tab paints no frames. */
const LONGEST_PAINT_MS = 100;

/** Resolves once the current step has reached the screen. */
export async function painted(): Promise<void> {
  await present();
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAINT_MS);
  });
}

export function startPresenter(): void {
  useAnalysis.subscribe(() => void present());
  useAppearance.subscribe(() => void present());
  usePlayback.subscribe(() => void present().then(scheduleNextStep));
  usePaintOverride.subscribe(({ paint }) => {
    const { cloud } = mainScene.getState();
    if (cloud === shownCloud?.cloud) mainScene.setState({ paint: paint ?? shown.paint });
  });
}
