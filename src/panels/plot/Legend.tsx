import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { useAppearance, useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useClusterName } from '../../workspace/context';
import { drawnGroupsOf } from '../../workspace/scene';
import { slotColor } from '../../views/palette';
import { IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { type LegendEntry, LegendList } from './LegendList';
import { MarkKey } from './MarkKey';
import './legend.css';

const ColumnLegend = lazyPart(async () => (await import('../explain/ColumnLegend')).ColumnLegend);

/** The clusters of the step on the plot. */
function ClusterLegend(): ReactNode {
  const nameOf = useClusterName();
  const { t, theme } = useAppearance();
  // The user's names are those of the result, which a preview is about to replace.
  const previewing = useWork(({ preview }) => preview !== null);
  const drawn = useStore(useWorkspace().scene, drawnGroupsOf);
  const entryAt = (place: number): LegendEntry => {
    const { group, slot, rows } = drawn![place];
    return {
      name: previewing ? t('cluster.numbered', { cluster: group }) : nameOf(group),
      color: slot === null ? null : slotColor(slot, theme),
      rows,
    };
  };
  return <LegendList count={drawn?.length ?? 0} entryAt={entryAt} />;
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
