import { create } from 'zustand';
import type { Typed } from '../embeddings/new-point';
import { ask } from '../workers/client';
import { raiseError } from './alerts';
import { useAnalysis } from './analysis';
import { mainScene } from './presenter';
import type { Position, Viewport } from './scene';

// What is being predicted: the scene's `focusRow` or a new point, never both.

export const useProbe = create<{ typed: Typed | null }>(() => ({ typed: null }));

export function typeProbe(typed: Typed): void {
  useProbe.setState({ typed });
  mainScene.setState({ focusRow: null });
}

function dropProbe(): void {
  useProbe.setState({ typed: null });
  mainScene.setState({ probe: null });
}

export function clearPick(): void {
  dropProbe();
  mainScene.setState({ focusRow: null });
}

/** About the width of a plot in pixels. */
const STEPS_ACROSS = 1000;

function moveProbe(position: Position, viewport: Viewport | null): void {
  const { data, projection } = useAnalysis.getState();
  if (!data?.rows || !projection) return;
  const [low, high] = viewport?.x ?? [
    projection.coordinates[0].low,
    projection.coordinates[0].high,
  ];
  ask('compare', 'movePoint', {
    dataId: data.id,
    projectionId: projection.id,
    typed: useProbe.getState().typed ?? new Map(),
    click: { position, grain: (high - low) / projection.axes[0].unit / STEPS_ACROSS },
  }).then((typed) => useAnalysis.getState().data === data && typeProbe(typed), raiseError);
}

/** A click on a plot: on a row, on an empty place in 2D, or on nothing. */
export function pickAt(
  row: number | null,
  position: Position | null,
  viewport: Viewport | null,
): void {
  if (row !== null) mainScene.setState({ focusRow: row });
  else if (position) moveProbe(position, viewport);
  else clearPick();
}

mainScene.subscribe(({ focusRow }, before) => {
  if (focusRow !== null && focusRow !== before.focusRow) dropProbe();
});
useAnalysis.subscribe(({ table }, before) => {
  if (table?.key !== before.table?.key) dropProbe();
});
