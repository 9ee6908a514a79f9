import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RowOrder } from '../../profiles/rows/listing';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { TableInfo } from '../../workers/jobs/data';
import type { ListedRow } from '../../workers/jobs/explain';
import { formatCell } from '../plot/row-card';
import { ClusterLabel } from './result';

/** With its place in the table. */
type PlacedColumn = TableInfo['columns'][number] & { place: number };

export interface ShownColumns {
  /** The column that names rows. It stays in view, or else the row's number does. */
  title: PlacedColumn | null;
  /** `offset` is a place among a listed row's cells. */
  others: (PlacedColumn & { offset: number })[];
}

interface HeadProps {
  by: RowOrder['by'];
  name: string;
  title?: string;
  className?: string;
  /** The stylesheet sets the width of the columns that stay in view. */
  rems?: number;
}

function Head({ by, name, title = name, className, rems }: HeadProps): ReactNode {
  const { arrange } = useWorkspace();
  const order = useWork(({ rowOrder }) => (rowOrder.by === by ? rowOrder : null));
  const Arrow = order?.descending ? ArrowDown : ArrowUp;
  const sort = (): void => arrange({ rowOrder: { by, descending: order?.descending === false } });
  return (
    <th
      scope="col"
      className={className}
      style={{ width: rems && `${rems}rem` }}
      aria-sort={order ? (order.descending ? 'descending' : 'ascending') : undefined}
    >
      <button type="button" title={title} onClick={sort}>
        <span className="clipped">{name}</span>
        {order && <Arrow aria-hidden />}
      </button>
    </th>
  );
}

export function HeadCells({ columns: { title, others } }: { columns: ShownColumns }): ReactNode {
  const t = useT();
  const firmness = useWork(({ result }) => {
    if (!result?.hasStrengths) return 'margin';
    return result.ruleKind === 'gaussians' ? 'probability' : 'strength';
  });
  return (
    <>
      <Head
        by="row"
        name={t('explain.rows.row')}
        {...(title ? { rems: 4.6 } : { className: 'held-first' })}
      />
      {title && <Head by={title.place} name={title.name} className="text held-first" />}
      <Head by="cluster" name={t('explain.rows.cluster')} className="text held-second" />
      {others.map(({ name, type, place }) => (
        <Head
          key={name}
          by={place}
          name={name}
          className={type === 'number' ? undefined : 'text'}
          rems={Math.min(12, Math.max(type === 'number' ? 6 : 8, 2.2 + name.length / 2))}
        />
      ))}
      <Head
        by="distance"
        name={t('explain.rows.distance')}
        title={t('explain.rows.distanceHow')}
        rems={5.8}
      />
      <Head
        by="margin"
        name={t(`explain.rows.${firmness}`)}
        title={t(`explain.rows.${firmness}How`)}
        rems={7.4}
      />
      <Head by="next" name={t('explain.rows.next')} className="text" rems={8.5} />
    </>
  );
}

interface BodyCellsProps {
  row: ListedRow;
  columns: ShownColumns;
  /** False when its cluster numbers are those of an earlier result. */
  current: boolean;
}

export function BodyCells({ row, columns: { title, others }, current }: BodyCellsProps): ReactNode {
  return (
    <>
      <th scope="row" className={title ? undefined : 'held-first'}>
        {formatNumber(row.tableRow + 1)}
      </th>
      {title && (
        <td className="text held-first" title={String(row.title ?? '')}>
          {formatCell(row.title)}
        </td>
      )}
      <td className="text held-second">{current && <ClusterLabel cluster={row.cluster} />}</td>
      {others.map(({ name, type, measure, offset }) => (
        <td
          key={name}
          className={type === 'number' ? undefined : 'text'}
          title={String(row.cells[offset] ?? '')}
        >
          {formatCell(row.cells[offset] ?? null, measure)}
        </td>
      ))}
      <td>{formatNumber(row.distance)}</td>
      <td>{formatNumber(row.margin)}</td>
      <td className="text">
        {current && row.next !== null && <ClusterLabel cluster={row.next} />}
      </td>
    </>
  );
}
