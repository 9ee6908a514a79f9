import type { Typed } from '../embeddings/new-point';
import type { Ask } from '../workers/client';
import type { Position, Viewport } from './scene';
import type { Store } from './state';

export interface SelectionActions {
  /** One per row used: 1 selects it. An earlier search ends, since it would hide these rows. */
  select: (mask: Uint8Array | null) => void;
  /** Selects rows from the table, which must not change what it lists under the pointer. */
  editSelection: (mask: Uint8Array | null) => void;
  toggleRow: (row: number) => void;
  listOnlySelected: (only: boolean) => void;
  clearSelection: () => void;
  focusOn: (row: number | null) => void;
  setNewPoint: (typed: Typed) => void;
  placeProbe: (position: Position | null) => void;
  clearPick: () => void;
  /** A click on a plot: on a row, on an empty place in 2D, or on nothing. */
  pickAt: (row: number | null, position: Position | null) => void;
}

/** About the width of a plot in pixels. */
const STEPS_ACROSS = 1000;

export function selectionActions(
  { getState, setState }: Store,
  ask: Ask,
  viewport: () => Viewport | null,
  raiseError: (error: unknown) => void,
): SelectionActions {
  let version = 0;

  function setSelection(mask: Uint8Array | null, listed: number | null): void {
    let count = 0;
    if (mask) for (let row = 0; row < mask.length; row++) count += mask[row];
    // A selection of nothing would dim the whole plot.
    if (!mask || count === 0) setState({ selection: null, listedSelection: null });
    else setState({ selection: { mask, count, version: ++version }, listedSelection: listed });
  }

  const editSelection = (mask: Uint8Array | null): void =>
    setSelection(mask, getState().listedSelection);
  const setNewPoint = (newPoint: Typed): void => setState({ newPoint, focusRow: null });
  const clearPick = (): void => setState({ focusRow: null, newPoint: null, probe: null });
  const focusOn = (focusRow: number | null): void =>
    setState({ focusRow, ...(focusRow !== null && { newPoint: null, probe: null }) });

  function moveNewPoint(position: Position): void {
    const { data, projection, newPoint } = getState();
    if (!data?.rows || !projection) return;
    const [{ low, high }] = projection.coordinates;
    const [left, right] = viewport()?.x ?? [low, high];
    ask('compare', 'movePoint', {
      dataId: data.id,
      projectionId: projection.id,
      typed: newPoint ?? new Map(),
      click: { position, grain: (right - left) / projection.axes[0].unit / STEPS_ACROSS },
    }).then((typed) => getState().data === data && setNewPoint(typed), raiseError);
  }

  return {
    select(mask) {
      setSelection(mask, version + 1);
      if (mask) setState({ rowSearch: '' });
    },
    editSelection,
    toggleRow(row) {
      const { selection, data } = getState();
      const mask = selection?.mask.slice() ?? new Uint8Array(data?.rows ?? 0);
      mask[row] ^= 1;
      editSelection(mask);
    },
    listOnlySelected: (only) => setState({ listedSelection: only ? version : null }),
    clearSelection: () => setState({ selection: null, listedSelection: null, focusRow: null }),
    focusOn,
    setNewPoint,
    placeProbe: (probe) => setState({ probe }),
    clearPick,
    pickAt(row, position) {
      if (row !== null) focusOn(row);
      else if (position) moveNewPoint(position);
      else clearPick();
    },
  };
}
