import type { CSSProperties, ReactNode } from 'react';
import { amountText } from '../../profiles/amounts';
import type { ColumnProfile, Profile } from '../../profiles/profile';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import type { Page } from './Pager';
import { ClusterLabel, useClusterColor } from './result';

/** In standard deviations: where a cell gets its arrow, and where its shade is deepest. */
const MARKED_FROM = 0.25;
const DEEPEST_AT = 1.5;
const DEEPEST_PERCENT = 36;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

function formatMean(mean: number): string {
  const size = Math.abs(mean);
  return size >= 1e6 && size < 1e15 ? compact.format(mean) : formatNumber(mean);
}

/** A mean with its direction, or the commonest level with its share. */
function Cell({ column, place }: { column: ColumnProfile; place: number }): ReactNode {
  if (column.type === 'number') {
    const score = column.scores[place];
    return (
      <>
        {amountText(column.means[place], column.measure, formatMean)}
        <span className="heat-mark">
          {Math.abs(score) >= MARKED_FROM && (score > 0 ? '▲' : '▼')}
        </span>
      </>
    );
  }
  const leader = column.leaders[place];
  if (!leader) return '–';
  return (
    <>
      {formatPercent(leader.share)}{' '}
      <span className="heat-level" title={leader.level}>
        {leader.level}
      </span>
    </>
  );
}

function shadeOf(score: number, color: string): CSSProperties {
  const depth = Math.min(1, Math.abs(score) / DEEPEST_AT) * DEEPEST_PERCENT;
  const tint = score > 0 ? color : 'var(--line-strong)';
  return { background: `color-mix(in srgb, ${tint} ${depth}%, var(--surface))` };
}

interface HeatMapProps {
  profile: Profile;
  /** Of the groups. */
  page: Page;
  chosen: string;
  onChoose: (column: string) => void;
}

/** Columns down, best separating first, and clusters across. */
export function HeatMap({ profile, page, chosen, onChoose }: HeatMapProps): ReactNode {
  const t = useT();
  const colorOf = useClusterColor();
  const groups = profile.groups.slice(page.from, page.to);
  return (
    <div className="table-scroll heat-map">
      <table className="data-table" aria-label={t('explain.heat.title')}>
        <thead>
          <tr>
            <th scope="col">{t('explain.heat.column')}</th>
            <th scope="col" title={t('explain.heat.separationHow')}>
              {t('explain.heat.separation')}
            </th>
            {groups.map(({ cluster }) => (
              <th key={cluster} scope="col">
                <ClusterLabel cluster={cluster} short={groups.length > 3} />
              </th>
            ))}
            <th scope="col">{t('explain.allRows')}</th>
          </tr>
        </thead>
        <tbody>
          {profile.columns.map((column) => (
            <tr key={column.name} onClick={() => onChoose(column.name)}>
              <th scope="row">
                <button type="button" aria-pressed={column.name === chosen} title={column.name}>
                  <span>{column.name}</span>
                  {!column.used && <small>{t('explain.heat.unused')}</small>}
                </button>
              </th>
              <td className="bar-cell" style={{ '--share': column.separation } as CSSProperties}>
                {Math.round(column.separation * 100)}%
              </td>
              {groups.map(({ cluster }, offset) => (
                <td
                  key={cluster}
                  style={shadeOf(column.scores[page.from + offset], colorOf(cluster))}
                >
                  <Cell column={column} place={page.from + offset} />
                </td>
              ))}
              <td>
                {column.type === 'number' && amountText(column.mean, column.measure, formatMean)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
