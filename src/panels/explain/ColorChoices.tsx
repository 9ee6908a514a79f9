import type { ReactNode } from 'react';
import { SAFE_SLOTS, slotColor, slotOfColor } from '../../views/palette';
import { useAppearance } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import { Swatch } from '../controls/Swatch';

/** The palette's colours, which follow the theme, and the browser's picker for any other. */
export function ColorChoices({ cluster, slot }: { cluster: number; slot: number }): ReactNode {
  const { recolorCluster } = useWorkspace();
  const { t, theme } = useAppearance();
  return (
    <div className="color-choices" role="group" aria-label={t('clusters.color')}>
      {Array.from({ length: SAFE_SLOTS }, (_none, choice) => (
        <button
          key={choice}
          type="button"
          className="color-button"
          aria-label={t('clusters.color.palette', { place: choice + 1 })}
          aria-pressed={choice === slot}
          onClick={() => recolorCluster(cluster, choice)}
        >
          <Swatch slot={choice} />
        </button>
      ))}
      <label>
        <input
          type="color"
          value={slotColor(slot, theme)}
          onChange={({ target }) => recolorCluster(cluster, slotOfColor(target.value))}
        />
        {t('clusters.color.custom')}
      </label>
    </div>
  );
}
