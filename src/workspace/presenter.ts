import { shallow } from 'zustand/vanilla/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Translate } from '../messages/message';
import type { Language } from '../messages/translator';
import { UNASSIGNED } from '../methods/run';
import type { Ask } from '../workers/client';
import { lastStep, stepDuration } from './playback';
import { type Cloud, EMPTY_SCENE, type Paint, type Scene, type SceneStore } from './scene';
import { screenOf } from './screen';
import type { Store, WorkspaceState } from './state';
import { type FrameScene, toCloud, toFrameScene, withoutTrails } from './to-scene';

/** The part of the page's appearance that shapes a scene. */
export type Display = Pick<
  StoreApi<{ t: Translate; language: Language; reducedMotion: boolean }>,
  'getState' | 'subscribe'
>;

export interface Presenter {
  /** What the main plot draws. It follows the state, and nothing else should write to it. */
  scene: SceneStore;
  /**
   * Resolves once the scene shows the current step. One frame is fetched at a time and steps passed
   * meanwhile are skipped, so that scrubbing keeps drawing without a queue building up.
   */
  present: () => Promise<void>;
  /** Resolves once the current step has reached the screen. */
  painted: () => Promise<void>;
}

const LONGEST_GLIDE_MS = 500;
const RESULT_GLIDE_MS = 180;
/** A hidden tab paints no frames. */
const LONGEST_PAINT_MS = 100;
/** The brush draws on a fixed sheet, so that the axes hold still between strokes. */
const DRAWING_SHEET = [
  { low: 0, high: 14 },
  { low: 0, high: 10 },
];

function cloudOf({ projection, shown }: WorkspaceState, t: Translate): Cloud | null {
  if (!projection) return null;
  const cloud = toCloud(projection.key, projection, t);
  if (shown?.settings.data !== 'drawn') return cloud;
  const axes = cloud.axes.map((axis, i) => ({
    ...axis,
    low: Math.min(axis.low, DRAWING_SHEET[i].low),
    high: Math.max(axis.high, DRAWING_SHEET[i].high),
  }));
  return { ...cloud, axes, key: `drawn ${axes.map(({ title }) => title).join()}` };
}

/** Trails tell how a run went, so Explore leaves them out of its result. */
const showsTrails = (state: WorkspaceState): boolean =>
  screenOf(state) !== 'explore' || state.step < lastStep(state);

async function frameSceneOf(
  state: WorkspaceState,
  cloud: Cloud,
  t: Translate,
  ask: Ask,
): Promise<FrameScene> {
  const { result, preview, projection, shown, step } = state;
  if (preview && shown) {
    return toFrameScene(
      preview.frame,
      preview.identities,
      { metric: shown.settings.metric, cloud },
      t,
    );
  }
  if (result && projection) {
    const frame = await ask('fit', 'frame', {
      runId: result.id,
      projectionId: projection.id,
      step,
    });
    // Centres and overlays have no place among rows that are still on the move.
    const drawn = projection.unfolds ? { ...frame, centers: [], cells: false, shapes: [] } : frame;
    return toFrameScene(drawn, result.identities, { metric: result.settings.metric, cloud }, t);
  }
  const labels = new Int32Array(cloud.rows).fill(UNASSIGNED);
  return { paint: { type: 'groups', labels, slots: [] }, centers: [], cells: false, shapes: [] };
}

/** The part of a scene that needs no frame from the worker. */
function marksOf(state: WorkspaceState, clusters: Paint | null): Partial<Scene> {
  const { clustersOnly, columnColors, selection, focusRow, probe } = state;
  return {
    paint: (!clustersOnly && columnColors?.colors.paint) || clusters,
    selection: (!clustersOnly && selection?.mask) || null,
    focusRow,
    probe,
  };
}

export function createPresenter(
  store: Store,
  ask: Ask,
  display: Display,
  raiseError: (error: unknown) => void,
): Presenter {
  const scene = createStore<Scene>(() => EMPTY_SCENE);
  let drawn = { state: store.getState(), t: display.getState().t, paint: null as Paint | null };
  let attempted: unknown[] = [];
  let catchingUp: Promise<void> | null = null;

  function sources(): unknown[] {
    const { projection, result, preview, step } = store.getState();
    return [projection, result, preview, step, showsTrails(store.getState()), display.getState().t];
  }

  async function drawFrame(): Promise<void> {
    const state = store.getState();
    const { t, reducedMotion } = display.getState();
    const sameCloud = state.projection === drawn.state.projection && t === drawn.t;
    const cloud = sameCloud ? scene.getState().cloud : cloudOf(state, t);
    const whole = cloud ? await frameSceneOf(state, cloud, t, ask) : EMPTY_SCENE;
    const frame = showsTrails(state) ? whole : withoutTrails(whole);

    let glideMs = Math.min(LONGEST_GLIDE_MS, stepDuration(state) * 0.7);
    if (state.result?.id !== drawn.state.result?.id) glideMs = RESULT_GLIDE_MS;
    if (!sameCloud || reducedMotion) glideMs = 0;
    drawn = { state, t, paint: frame.paint };
    const now = store.getState();
    const marks = marksOf(now.data === state.data ? now : state, frame.paint);
    scene.setState({ ...frame, ...marks, cloud, glideMs });
  }

  async function catchUp(): Promise<void> {
    while (!shallow(sources(), attempted)) {
      attempted = sources();
      await drawFrame().catch(raiseError);
    }
    // In the same tick as the last check, or a step set in between would never be drawn.
    catchingUp = null;
  }

  const present = (): Promise<void> => (catchingUp ??= Promise.resolve().then(catchUp));

  store.subscribe(() => {
    void present();
    const state = store.getState();
    // Marks on other rows wait for their own frame.
    if (state.data !== drawn.state.data) return;
    const marked = { ...scene.getState(), ...marksOf(state, drawn.paint) };
    if (!shallow(marked, scene.getState())) scene.setState(marked);
  });

  return {
    scene,
    present,
    async painted() {
      await present();
      await new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(resolve));
        setTimeout(resolve, LONGEST_PAINT_MS);
      });
    },
  };
}
