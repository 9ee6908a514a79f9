import { create } from 'zustand';
import { mainScene } from './presenter';

// The selected rows themselves are `mainScene.selection`. This is what components know of them.

interface Selection {
  count: number;
  /** Changes whenever the rows do. */
  version: number;
  /** While the table lists only selected rows, the version that it lists. */
  listed: number | null;
}

export const useSelection = create<Selection>(() => ({ count: 0, version: 0, listed: null }));

let editing = false;

mainScene.subscribe(({ selection }, before) => {
  if (selection === before.selection) return;
  let count = 0;
  if (selection) for (let row = 0; row < selection.length; row++) count += selection[row];
  // A selection of nothing would dim the whole plot.
  if (selection && count === 0) return mainScene.setState({ selection: null });
  const { version, listed } = useSelection.getState();
  useSelection.setState({
    count,
    version: version + 1,
    listed: count === 0 ? null : editing ? listed : version + 1,
  });
});

/** Selects rows from the table, which must not change what it lists under the pointer. */
export function editSelection(selection: Uint8Array | null): void {
  editing = true;
  mainScene.setState({ selection });
  editing = false;
}

export function toggleRow(row: number): void {
  const { selection, cloud } = mainScene.getState();
  const next = selection?.slice() ?? new Uint8Array(cloud?.rows ?? 0);
  next[row] ^= 1;
  editSelection(next);
}

export function listOnlySelected(only: boolean): void {
  useSelection.setState(({ version }) => ({ listed: only ? version : null }));
}

export function clearSelection(): void {
  mainScene.setState({ selection: null, focusRow: null });
}
