import { createStore } from 'zustand/vanilla';
import { useEffect, useState } from 'react';
import { NOISE } from '../../methods/run';
import { type Message, message, type Translate } from '../../messages/message';
import { useAppearance } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import type { RunRecord } from '../../workspace/state';
import type { Workspace } from '../../workspace/workspace';
import { screenOf } from '../../workspace/screen';
import { workOnScreen } from '../../workspace/works';
import { type Cloud, EMPTY_SCENE, type Scene, type SceneStore } from '../../workspace/scene';
import { type FrameScene, toFrameScene, withoutTrails } from '../../workspace/to-scene';

// The plot beside the main one has the main plot's points, painted another way.

interface Key {
  /** The groups in the legend's order. */
  groups: { group: number; slot: number | null; name: string }[];
  note: Message | null;
}

const NO_KEY: Key = { groups: [], note: null };

type Painting = Key & { scene: FrameScene };
type Painter = (
  workspace: Workspace,
  cloud: Cloud,
  t: Translate,
  signal: AbortSignal,
) => Promise<Painting | null>;

const paintTruth: Painter = async ({ ask, getState }, _cloud, _t, signal) => {
  const { result, data } = getState();
  if (!result || !data?.resolved.label) return null;
  const request = { runId: result.id, slots: result.identities.map(({ slot }) => slot) };
  const { names, wrong, ...paint } = await ask('compare', 'truth', request, { signal });
  return {
    scene: { paint: { type: 'groups', ...paint }, centers: [], cells: false, shapes: [] },
    groups: names.map((name, group) => ({ group, name, slot: paint.slots[group] })),
    note: message(wrong === 0 ? 'compare.noMismatch' : 'compare.mismatches', { count: wrong }),
  };
};

const paintPinned =
  (pinned: RunRecord): Painter =>
  async ({ ask, getState }, cloud, t, signal) => {
    const { data, projection, result } = getState();
    if (!data || !projection) return null;
    const names = workOnScreen(getState())?.names ?? [];
    const request = {
      runId: pinned.result.id,
      dataId: data.id,
      projectionId: projection.id,
      beside: result?.identities ?? [],
      names,
    };
    const { frame, identities, named } = await ask('compare', 'pinnedFrame', request, { signal });
    const clusters = identities.map(({ slot }, group) => ({
      group,
      slot,
      name: names[named[group]]?.name || t('cluster.numbered', { cluster: group }),
    }));
    const noise = { group: NOISE, slot: null, name: t('cluster.noise') };
    const scene = toFrameScene(frame, identities, { metric: pinned.settings.metric, cloud }, t);
    return {
      scene: screenOf(getState()) === 'explore' ? withoutTrails(scene) : scene,
      groups: frame.labels.includes(NOISE) ? [noise, ...clusters] : clusters,
      note: null,
    };
  };

/** Keeps the scene painted until the returned function is called. */
function followMainPlot(
  workspace: Workspace,
  painter: Painter,
  besideScene: SceneStore,
  onKey: (key: Key | 'stale') => void,
): () => void {
  let painting = new AbortController();
  let sources: unknown[] = [];

  function follow(): void {
    const analysis = workspace.getState();
    const { cloud, selection, focusRow, probe } = workspace.scene.getState();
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

    const wanted = [cloud, analysis.projection, analysis.result];
    if (wanted.every((source, index) => source === sources[index])) return;
    sources = wanted;
    painting.abort();
    painting = new AbortController();
    onKey('stale');
    // The main plot takes a moment to catch up with a new projection.
    if (!cloud || cloud.axes[0]?.values !== analysis.projection?.coordinates[0]?.values) return;
    const { signal } = painting;
    painter(workspace, cloud, useAppearance.getState().t, signal).then((painted) => {
      if (signal.aborted) return;
      besideScene.setState(painted?.scene ?? { paint: null });
      onKey(painted ?? NO_KEY);
    }, workspace.raiseError);
  }

  const stops = [workspace.scene.subscribe(follow), workspace.subscribe(follow)];
  follow();
  return () => {
    for (const stop of stops) stop();
    painting.abort();
    besideScene.setState(EMPTY_SCENE);
  };
}

/** The scene and legend of the pinned run, or with null of the known labels. */
export function useBesideScene(
  pinned: RunRecord | null,
): Key & { scene: SceneStore; stale: boolean } {
  const workspace = useWorkspace();
  const [scene] = useState(() => createStore<Scene>(() => EMPTY_SCENE));
  const [key, setKey] = useState({ ...NO_KEY, stale: true });
  useEffect(
    () =>
      followMainPlot(workspace, pinned ? paintPinned(pinned) : paintTruth, scene, (next) =>
        setKey((was) =>
          next === 'stale'
            ? { ...was, stale: true }
            : { groups: next.groups, note: next.note, stale: false },
        ),
      ),
    [workspace, pinned, scene],
  );
  return { ...key, scene };
}
