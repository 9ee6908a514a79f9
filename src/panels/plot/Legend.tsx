import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { NOISE } from '../../methods/run';
import { useAppearance, useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useClusterName } from '../../workspace/context';
import { slotColor } from '../../views/palette';
import { IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { type LegendEntry, LegendList } from './LegendList';
import { MarkKey } from './MarkKey';
import './legend.css';

const ColumnLegend = lazyPart(async () => (await import('../explain/ColumnLegend')).ColumnLegend);

/** Sizes are those of the finished run, so they show only on its last step. */
function ClusterLegend(): ReactNode {
  const nameOf = useClusterName();
  const theme = useAppearance((state) => state.theme);
  const result = useWork((state) => (state.preview ? null : state.result));
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const finished = useWork(({ step }) => step + 1 === result?.steps.length);

  const sizes = result?.sizes ?? [];
  const noise = result ? rows - sizes.reduce((a, b) => a + b, 0) : 0;
  const first = noise > 0 ? NOISE : 0;
  const entryAt = (place: number): LegendEntry => {
    const slot = result?.identities[first + place]?.slot;
    const color = slot === undefined ? null : slotColor(slot, theme);
    return { name: nameOf(first + place), color, rows: sizes[first + place] ?? noise };
  };
  return <LegendList count={sizes.length - first} entryAt={entryAt} pending={!finished} />;
}

const HAS_OWN_ESCAPE = 'input:is([type=text], [type=search]), dialog, [role=dialog], [role=menu]';

function isFreeEscape({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  if (key !== 'Escape' || defaultPrevented) return false;
  return !(target instanceof Element && target.closest(HAS_OWN_ESCAPE));
}

function SelectionCount(): ReactNode {
  const { clearSelection } = useWorkspace();
  const t = useT();
  const rows = useWork(({ selection }) => selection?.count ?? 0);
  useEffect(() => {
    const clearOnEscape = (event: KeyboardEvent): void => {
      if (isFreeEscape(event)) clearSelection();
    };
    addEventListener('keydown', clearOnEscape);
    return () => removeEventListener('keydown', clearOnEscape);
  }, [clearSelection]);
  return (
    <span className="selection-count">
      <span aria-live="polite">{rows > 0 && t('explain.selected', { rows })}</span>
      {rows > 0 && (
        <IconButton
          className="small"
          icon={X}
          label={t('explain.clearSelection')}
          onClick={clearSelection}
        />
      )}
    </span>
  );
}

/** What the plot's colours stand for, and how many rows are selected. */
export function Legend(): ReactNode {
  const overridden = useWork(({ columnColors }) => columnColors !== null);
  return (
    <div className="legend-bar">
      {overridden ? <ColumnLegend /> : <ClusterLegend />}
      {!overridden && <MarkKey />}
      <SelectionCount />
    </div>
  );
}
