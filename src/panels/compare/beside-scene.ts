import { createStore } from 'zustand/vanilla';
import { create } from 'zustand';
import { NOISE } from '../../methods/run';
import { type Message, message, type Translate } from '../../messages/message';
import { raiseError } from '../../workspace/alerts';
import { type Analysis, useAnalysis } from '../../workspace/analysis';
import { useAppearance } from '../../workspace/appearance';
import type { RunRecord } from '../../workspace/pin';
import { mainScene } from '../../workspace/presenter';
import { type Cloud, EMPTY_SCENE, type Scene } from '../../workspace/scene';
import { type FrameScene, toFrameScene } from '../../workspace/to-scene';
import { ask } from '../../workers/client';

// The plot beside the main one has the main plot's points, painted another way.

export const besideScene = createStore<Scene>(() => EMPTY_SCENE);

interface Key {
  /** The groups in the legend's order. */
  groups: { group: number; slot: number | null; name: string }[];
  note: Message | null;
}

export const useBesideKey = create<Key & { stale: boolean }>(() => ({
  groups: [],
  note: null,
  stale: false,
}));

type Painting = Key & { scene: FrameScene };
export type Painter = (
  analysis: Analysis,
  cloud: Cloud,
  t: Translate,
  signal: AbortSignal,
) => Promise<Painting | null>;

export const paintTruth: Painter = async ({ result, data }, _cloud, _t, signal) => {
  if (!result || !data?.resolved.label) return null;
  const request = { runId: result.id, slots: result.identities.map(({ slot }) => slot) };
  const { names, wrong, ...paint } = await ask('compare', 'truth', request, { signal });
  return {
    scene: { paint: { type: 'groups', ...paint }, centers: [], cells: false, shapes: [] },
    groups: names.map((name, group) => ({ group, name, slot: paint.slots[group] })),
    note: message(wrong === 0 ? 'compare.noMismatch' : 'compare.mismatches', { count: wrong }),
  };
};

export const paintPinned =
  (pinned: RunRecord): Painter =>
  async ({ data, projection, identities: beside }, cloud, t, signal) => {
    if (!data || !projection) return null;
    const request = {
      runId: pinned.result.id,
      dataId: data.id,
      projectionId: projection.id,
      beside,
    };
    const { frame, identities } = await ask('compare', 'pinnedFrame', request, { signal });
    const clusters = identities.map(({ slot }, group) => ({
      group,
      slot,
      name: t('cluster.numbered', { cluster: group }),
    }));
    const noise = { group: NOISE, slot: null, name: t('cluster.noise') };
    return {
      scene: toFrameScene(frame, identities, { metric: pinned.settings.metric, cloud }, t),
      groups: frame.labels.includes(NOISE) ? [noise, ...clusters] : clusters,
      note: null,
    };
  };

/** Keeps the scene painted until the returned function is called. */
export function followMainPlot(painter: Painter): () => void {
  let painting = new AbortController();
  let sources: unknown[] = [];

  function follow(): void {
    const analysis = useAnalysis.getState();
    const { cloud, selection, focusRow, probe } = mainScene.getState();
    const shown = besideScene.getState();
    if (cloud !== shown.cloud)
      besideScene.setState({ ...EMPTY_SCENE, cloud, selection, focusRow, probe });
    else if (
      selection !== shown.selection ||
      focusRow !== shown.focusRow ||
      probe !== shown.probe
    ) {
      besideScene.setState({ selection, focusRow, probe });
    }

    const wanted = [cloud, analysis.projection, analysis.result?.id];
    if (wanted.every((source, index) => source === sources[index])) return;
    sources = wanted;
    painting.abort();
    painting = new AbortController();
    useBesideKey.setState({ stale: true });
    // The main plot takes a moment to catch up with a new projection.
    if (!cloud || cloud.axes[0]?.values !== analysis.projection?.coordinates[0]?.values) return;
    const { signal } = painting;
    painter(analysis, cloud, useAppearance.getState().t, signal).then((painted) => {
      if (signal.aborted) return;
      besideScene.setState(painted?.scene ?? { paint: null });
      useBesideKey.setState({
        groups: painted?.groups ?? [],
        note: painted?.note ?? null,
        stale: false,
      });
    }, raiseError);
  }

  const stops = [mainScene.subscribe(follow), useAnalysis.subscribe(follow)];
  follow();
  return () => {
    for (const stop of stops) stop();
    painting.abort();
    besideScene.setState(EMPTY_SCENE);
    useBesideKey.setState({ groups: [], note: null });
  };
}
