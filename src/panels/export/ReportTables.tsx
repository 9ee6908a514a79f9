import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import { NOISE } from '../../methods/run';
import { amountText } from '../../profiles/amounts';
import type { Profile } from '../../profiles/profile';
import type { ClusterRule } from '../../profiles/rules/rules';
import { percentages } from '../../profiles/shares';
import { useLook } from '../../views/use-look';
import { useT } from '../../workspace/appearance';
import { useClusterName, useWork } from '../../workspace/context';
import { cellShade, cellText, columnNote, overallText } from '../explain/profile-cells';
import { useClusterColor } from '../explain/result';
import { RuleText } from '../explain/RuleText';

/** More would make a page that nobody reads. The centres' CSV has them all. */
export const MOST_CLUSTERS = 60;
const MOST_COLUMNS = 30;
const CLUSTERS_A_TABLE = 7;

export interface Described {
  profile: Profile;
  /** The places among the profile's groups that the report lists. */
  places: number[];
}

function Name({ cluster }: { cluster: number }): ReactNode {
  const color = useClusterColor()(cluster);
  return (
    <>
      <svg className="dot" viewBox="0 0 2 2" aria-hidden>
        <circle cx={1} cy={1} r={1} fill={color} />
      </svg>
      {useClusterName()(cluster)}
    </>
  );
}

/** `rules` has one for each of `places`. */
export function ClusterTable(props: Described & { rules: (ClusterRule | null)[] }): ReactNode {
  const { profile, places, rules } = props;
  const t = useT();
  const nameOf = useClusterName();
  const rows = useWork(({ data }) => data!.rows);
  const k = useWork(({ result }) => result!.k);
  const shares = percentages(
    profile.groups.map(({ size }) => size),
    rows,
  );
  return (
    <>
      <table id="clusters">
        <thead>
          <tr>
            <th>{t('export.name')}</th>
            <th>{t('export.size')}</th>
            <th>{t('export.share')}</th>
            <th className="text">{t('clusters.report.description')}</th>
          </tr>
        </thead>
        <tbody>
          {places.map((place, at) => {
            const { cluster, size, description } = profile.groups[place];
            const words = t(cluster === NOISE ? 'explain.card.noise' : description);
            return (
              <tr key={cluster}>
                <th scope="row">
                  <Name cluster={cluster} />
                </th>
                <td>{formatNumber(size)}</td>
                <td>{shares[place]}</td>
                <td className="text">
                  {words !== nameOf(cluster) && <p className="hint">{words}</p>}
                  {cluster !== NOISE && size < rows && <RuleText rule={rules[at]} size={size} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {k > MOST_CLUSTERS && (
        <p className="hint">{t('explain.largestOnly', { shown: MOST_CLUSTERS, count: k })}</p>
      )}
    </>
  );
}

interface Line {
  name: string;
  note?: string;
  cellAt: (place: number) => { text: string; note?: string; color?: string };
  overall: string;
}

/** Clusters across, a few at a time, so that each table fits the width of a sheet. */
function AcrossClusters({ profile, places, lines }: Described & { lines: Line[] }): ReactNode {
  const t = useT();
  const width = Math.ceil(places.length / Math.ceil(places.length / CLUSTERS_A_TABLE));
  return range(0, places.length, width).map((first) => (
    <div key={first} className="wide">
      <table className="across">
        <thead>
          <tr>
            <th>{t('explain.heat.column')}</th>
            {places.slice(first, first + width).map((place) => (
              <th key={place}>
                <Name cluster={profile.groups[place].cluster} />
              </th>
            ))}
            <th>{t('explain.allRows')}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ name, note, cellAt, overall }) => (
            <tr key={name}>
              <th scope="row">
                {name} {note && <small>{note}</small>}
              </th>
              {places
                .slice(first, first + width)
                .map(cellAt)
                .map((cell, at) => (
                  <td key={at} style={{ background: cell.color }}>
                    {cell.text} {cell.note && <small>{cell.note}</small>}
                  </td>
                ))}
              <td>{overall}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  ));
}

export function ProfileTables({ profile, places }: Described): ReactNode {
  const look = useLook();
  const { t } = look;
  const colorOf = useClusterColor();
  const lines = profile.columns.slice(0, MOST_COLUMNS).map((column): Line => ({
    name: column.name,
    note: columnNote(column, t),
    cellAt: (place) => ({
      text: cellText(column, place).replace(/ (?=[▲▼]$)/, '\u00A0'),
      color: cellShade(column.scores[place], colorOf(profile.groups[place].cluster), look),
    }),
    overall: overallText(column),
  }));
  return (
    <>
      <p className="hint">
        {t('clusters.report.profilesKey')}{' '}
        {profile.ranked > lines.length &&
          t('explain.heat.bestOnly', { shown: lines.length, count: profile.ranked })}
      </p>
      <AcrossClusters {...{ profile, places, lines }} />
    </>
  );
}

export function TotalTables({ profile, places }: Described): ReactNode {
  const lines = profile.amounts.map(({ name, measure, total, totals }): Line => {
    const shares = percentages(totals, total);
    return {
      name,
      cellAt: (place) => ({ text: shares[place], note: amountText(totals[place], measure) }),
      overall: amountText(total, measure),
    };
  });
  return <AcrossClusters {...{ profile, places, lines }} />;
}

export type Fact = [name: string, value: string];

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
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
