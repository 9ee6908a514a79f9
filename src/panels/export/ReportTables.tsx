import type { ReactNode } from 'react';
import type { Profile } from '../../profiles/profile';
import { NOISE } from '../../methods/run';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useClusterName } from '../../workspace/context';
import type { Analysis } from '../../workspace/state';
import { noiseColor, slotColor } from '../../views/palette';
import type { ReportFigures } from '../../workers/jobs/export';

/** More would make a page that nobody reads. The centres' CSV has them all. */
const MOST_CLUSTERS = 100;
const MOST_FEATURES = 60;
const FEATURES_PER_TABLE = 6;

export function ClusterTable({
  analysis,
  profile,
}: {
  analysis: Analysis;
  profile: Profile;
}): ReactNode {
  const t = useT();
  const nameOf = useClusterName();
  const { result, data } = analysis;
  const groups = profile.groups.filter(({ cluster }) => cluster < MOST_CLUSTERS);
  const more = profile.groups.length - groups.length;
  return (
    <>
      <table id="clusters">
        <thead>
          <tr>
            <th>{t('export.cluster')}</th>
            <th className="text">{t('export.name')}</th>
            <th>{t('export.size')}</th>
            <th>{t('export.share')}</th>
            <th className="text">{t('export.html.description')}</th>
          </tr>
        </thead>
        <tbody>
          {groups.map(({ cluster, size, description }) => {
            const slot = result!.identities[cluster]?.slot;
            const color = slot === undefined ? noiseColor('light') : slotColor(slot, 'light');
            return (
              <tr key={cluster}>
                <th scope="row">
                  <svg className="dot" viewBox="0 0 2 2" aria-hidden>
                    <circle cx={1} cy={1} r={1} fill={color} />
                  </svg>
                  {cluster}
                </th>
                <td className="text">{nameOf(cluster)}</td>
                <td>{formatNumber(size)}</td>
                <td>{formatPercent(size / data!.rows)}</td>
                <td className="text">
                  {t(cluster === NOISE ? 'explain.card.noise' : description)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more > 0 && <p className="hint">{t('plot.moreClusters', { more })}</p>}
    </>
  );
}

/** A few columns at a time, so that each table fits the width of a sheet. */
export function CenterTables({ columns, centers }: ReportFigures): ReactNode {
  const t = useT();
  const nameOf = useClusterName();
  const length = Math.ceil(Math.min(columns.length, MOST_FEATURES) / FEATURES_PER_TABLE);
  const part = <Item,>(items: Item[], table: number): Item[] =>
    items.slice(table * FEATURES_PER_TABLE, (table + 1) * FEATURES_PER_TABLE);
  return (
    <>
      {Array.from({ length }, (_, table) => (
        <table key={table} className="centers">
          <thead>
            <tr>
              <th>{t('export.name')}</th>
              {part(columns, table).map((name, j) => (
                <th key={j}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {centers.slice(0, MOST_CLUSTERS).map((center, cluster) => (
              <tr key={cluster}>
                <th scope="row">{nameOf(cluster)}</th>
                {part(center, table).map((value, j) => (
                  <td key={j}>{formatNumber(value)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {(columns.length > MOST_FEATURES || centers.length > MOST_CLUSTERS) && (
        <p className="hint">{t('export.html.moreCenters')}</p>
      )}
    </>
  );
}

export function Facts({ facts }: { facts: [name: string, value: string][] }): ReactNode {
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
