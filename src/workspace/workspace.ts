import { createStore, type StoreApi } from 'zustand/vanilla';
import { startForAnyK } from '../methods/kmeans/params';
import type { Ask, Client } from '../workers/client';
import { type AlertActions, alertActions } from './alerts';
import { type Inputs, type Landing, withChange } from './inputs';
import { Jobs } from './jobs';
import { withColor, withColors, withName } from './names';
import { type OpeningActions, openingActions } from './opening';
import { currentRun } from './pin';
import { createPipeline, type Pipeline } from './pipeline';
import { type PlaybackActions, playbackActions } from './playback';
import { type PlotActions, plotActions } from './plot-actions';
import { createPresenter, type Display, type Presenter } from './presenter';
import type { Viewport } from './scene';
import { withLandingFor, withScreen } from './screen';
import { type SelectionActions, selectionActions } from './selection';
import { isSample, type Settings, takesK } from './settings';
import {
  type Arrangement,
  INITIAL_STATE,
  type RunRecord,
  type Screen,
  type Store,
  when,
  type WorkspaceState,
} from './state';
import type { Claim } from './storage/claims';
import { createSaving, type Saving } from './storage/saving';
import { createUndo, type UndoActions } from './undo';
import { updateWork, workOnScreen } from './works';

/** One piece of work. Its state can be read by anyone, and changed only through these actions. */
export interface Workspace
  extends
    Omit<Store, 'setState'>,
    AlertActions,
    OpeningActions,
    PlaybackActions,
    PlotActions,
    SelectionActions,
    UndoActions,
    Omit<Presenter, 'painted'>,
    Pick<Pipeline, 'cancelWork' | 'whileBusy'>,
    Pick<Saving, 'forget' | 'markForgotten' | 'saveAgain'> {
  /** Runs a job in this workspace's data worker. */
  ask: Ask;
  /** Shared by the plots that zoom and orbit together. */
  camera: StoreApi<{ viewport: Viewport | null; eye: number[] | null; farRows?: boolean }>;
  /** Applies a change of settings, and resets whatever it makes meaningless. */
  change: (patch: Partial<Settings>, landing?: Landing) => void;
  /** Asks for k clusters, leaving any method or start that decides k for itself. */
  chooseK: (k: number) => void;
  /** An empty name restores the default. */
  renameCluster: (cluster: number, name: string) => void;
  /** A cluster that has this slot of the palette takes the other's in exchange. */
  recolorCluster: (cluster: number, slot: number) => void;
  /** Gives each cluster its slot, as a link does. */
  recolorClusters: (slots: number[]) => void;
  /** Null colours the plot by cluster. */
  colorBy: (column: string | null) => void;
  pinRun: () => void;
  unpin: () => void;
  /** Opens or closes parts of the screen. */
  arrange: (patch: Partial<Arrangement>) => void;
  chooseScreen: (screen: Screen) => void;
  /** Resolves once no work is pending, so that nothing stale is exported. */
  whenSettled: () => Promise<WorkspaceState>;
  /** Ends its work and its workers for good. */
  close: () => void;
}

/** It does nothing until `start` or `resume`. Without `claim`, nothing is saved. */
export function createWorkspace(client: Client, display: Display, claim?: Claim): Workspace {
  const store = createStore(() => INITIAL_STATE);
  const { setState, ...readable } = store;
  const { getState } = store;
  const { ask } = client;
  const camera: Workspace['camera'] = createStore(() => ({ viewport: null, eye: null }));

  const alerts = alertActions(store);
  const presenter = createPresenter(store, ask, display, alerts.raiseError);
  const saving = createSaving(store, claim, alerts.raise);
  const reducedMotion = (): boolean => display.getState().reducedMotion;
  const jobs = new Jobs(store, ask);
  const pipeline = createPipeline({
    store,
    ask,
    jobs,
    presenter,
    saving,
    reducedMotion,
    language: () => display.getState().language,
    ...alerts,
  });
  const { commit: record, ...undoActions } = createUndo(store, pipeline.analyse);
  const commit = (inputs: Inputs): void => record(withLandingFor(getState(), inputs));
  const playback = playbackActions(store, presenter.present);
  const stopFollowingDisplay = display.subscribe(({ language }, before) => {
    const { settings, step } = getState();
    if (language !== before.language && isSample(settings.data)) {
      setState({ landing: step });
      pipeline.analyse();
    }
    void presenter.present();
  });
  client.onCrash(pipeline.handleCrash);

  const change: Workspace['change'] = (patch, landing) =>
    commit(withChange(getState(), patch, landing));

  function setPin(pinnedRun: RunRecord | null): void {
    const work = workOnScreen(getState());
    if (!work) return;
    updateWork(store, work.id, { pinned: pinnedRun?.settings ?? null });
    setState({ pinnedRun });
    void saving.save();
  }

  return {
    ...readable,
    ...alerts,
    ...undoActions,
    ...openingActions(store, commit, pipeline, saving, alerts.raise),
    ...playback,
    ...plotActions(store, presenter.scene, change, ask, alerts),
    ...selectionActions(store, ask, () => camera.getState().viewport, alerts.raiseError),
    ask,
    camera,
    scene: presenter.scene,
    present: presenter.present,
    cancelWork: pipeline.cancelWork,
    whileBusy: pipeline.whileBusy,
    forget: saving.forget,
    markForgotten: saving.markForgotten,
    saveAgain: saving.saveAgain,
    change,
    chooseK(k) {
      const { settings } = getState();
      if (takesK(settings)) change({ k }, 'end');
      else change({ k, algo: 'kmeans', init: startForAnyK(settings), start: [] }, 'end');
    },
    renameCluster(cluster, name) {
      setState((state) => withName(state, cluster, name));
      void saving.save();
    },
    recolorCluster(cluster, slot) {
      setState((state) => withColor(state, cluster, slot));
      void saving.save();
    },
    recolorClusters: (slots) => setState((state) => withColors(state, slots)),
    colorBy(column) {
      const work = workOnScreen(getState());
      if (!work) return;
      updateWork(store, work.id, { colorBy: column });
      pipeline.analyse();
    },
    pinRun: () => setPin(currentRun(getState())),
    unpin: () => setPin(null),
    arrange: (patch) => setState(patch),
    chooseScreen(screen) {
      setState((state) => withScreen(state, screen));
      if (screen === 'explore') playback.goToStep(Infinity);
    },
    whenSettled: () => when(store, ({ busy }) => !busy),
    close() {
      stopFollowingDisplay();
      pipeline.stop();
      setState({ playing: false });
      client.close();
    },
  };
}
