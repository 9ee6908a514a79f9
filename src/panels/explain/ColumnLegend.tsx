import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useAppearance } from '../../workspace/appearance';
import { useWork } from '../../workspace/context';
import { scaleColor, slotColor, unassignedColor } from '../../views/palette';
import { type LegendEntry, LegendList } from '../plot/LegendList';
import './explain.css';

const STOPS = [0, 0.25, 0.5, 0.75, 1];
const BEYOND = ['≤ ', '≥ '];

/** The legend while the plot is coloured by a column. */
export function ColumnLegend(): ReactNode {
  const { t, theme } = useAppearance();
  const key = useWork(({ columnColors }) => columnColors?.colors.key);
  if (!key) return null;
  const grey = unassignedColor(theme);

  if (key.type === 'levels') {
    const entries = key.levels.map((level, slot): LegendEntry => ({
      ...level,
      color: slotColor(slot, theme),
    }));
    if (key.grey) entries.push({ name: t('explain.color.grey'), color: grey });
    return <LegendList count={entries.length} entryAt={(place) => entries[place]} />;
  }
  const [low, high] = key.ends.map(
    (end, side) =>
      (key.beyond[side] ? BEYOND[side] : '') + (typeof end === 'number' ? formatNumber(end) : end),
  );
  const ramp = `linear-gradient(90deg, ${STOPS.map((stop) => scaleColor(stop, theme)).join()})`;
  return (
    <div className="legend-list">
      <ul className="legend" aria-label={t('plot.legend')}>
        <li>
          {low} <span className="legend-ramp" style={{ background: ramp }} /> {high}
        </li>
        {key.grey && (
          <li>
            <span className="swatch" style={{ background: grey }} />
            {t('explain.missing')}
          </li>
        )}
      </ul>
    </div>
  );
}
