import type { CSSProperties, ReactNode } from 'react';
import type { CategoryProfile, MakeUp } from '../../profiles/categories';
import type { Group } from '../../profiles/groups';
import { formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import type { Page } from './Pager';
import { ClusterLabel, useClusterColor } from './result';

interface MakeUpTableProps {
  column: CategoryProfile & { name: string };
  groups: Group[];
  page: Page;
}

/** The share of each cluster that each level of a category holds. */
export function MakeUpTable({ column, groups, page }: MakeUpTableProps): ReactNode {
  const t = useT();
  const colorOf = useClusterColor();
  const extras = (['other', 'missing'] as const).filter((extra) => column.overall[extra] > 0);
  const heads = [...column.levels, ...extras.map((extra) => t(`explain.${extra}`))];
  const cells = (makeUp: MakeUp, color?: string): ReactNode =>
    [...makeUp.shares, ...extras.map((extra) => makeUp[extra])].map((share, at) => (
      <td
        key={at}
        className="bar-cell"
        style={{ '--share': share, '--bar': color } as CSSProperties}
      >
        {formatPercent(share)}
      </td>
    ));
  return (
    <div
      className="table-scroll make-up"
      role="group"
      aria-label={t('explain.makeUp.label', { column: column.name })}
      tabIndex={0}
    >
      <table className="data-table">
        <thead>
          <tr>
            {[column.name, ...heads].map((head, at) => (
              <th key={at} scope="col" title={head}>
                <span>{head}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.slice(page.from, page.to).map(({ cluster }, offset) => (
            <tr key={cluster}>
              <th scope="row">
                <ClusterLabel cluster={cluster} short />
              </th>
              {cells(column.makeUps[page.from + offset], colorOf(cluster))}
            </tr>
          ))}
          <tr>
            <th scope="row">{t('explain.allRows')}</th>
            {cells(column.overall)}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
