import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Measure, RowOrder } from '../../profiles/rows/listing';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { TableInfo } from '../../workers/jobs/data';
import type { ListedRow } from '../../workers/jobs/explain';
import { formatCell } from '../plot/row-card';
import { ClusterLabel } from './result';

export type Columns = TableInfo['columns'];

const MEASURE_REMS: Record<Measure, number> = {
  row: 5.4,
  cluster: 8.5,
  distance: 5.8,
  margin: 7.4,
  next: 8.5,
};
const MEASURES = Object.keys(MEASURE_REMS) as Measure[];

interface HeadProps {
  by: RowOrder['by'];
  name: string;
  title: string;
  text: boolean;
  rems: number;
}

function Head({ by, name, title, text, rems }: HeadProps): ReactNode {
  const { arrange } = useWorkspace();
  const order = useWork(({ rowOrder }) => (rowOrder.by === by ? rowOrder : null));
  const Arrow = order?.descending ? ArrowDown : ArrowUp;
  const sort = (): void => arrange({ rowOrder: { by, descending: order?.descending === false } });
  return (
    <th
      scope="col"
      className={text ? 'text' : undefined}
      style={{ width: `${rems}rem` }}
      aria-sort={order ? (order.descending ? 'descending' : 'ascending') : undefined}
    >
      <button type="button" title={title} onClick={sort}>
        <span className="clipped">{name}</span>
        {order && <Arrow aria-hidden />}
      </button>
    </th>
  );
}

/** `first` is the place in the table of the first of `columns`. */
export function HeadCells({ columns, first }: { columns: Columns; first: number }): ReactNode {
  const t = useT();
  const firmness = useWork(({ result }) => {
    if (!result?.hasStrengths) return 'margin';
    return result.ruleKind === 'gaussians' ? 'probability' : 'strength';
  });
  const explained = { distance: 'distance', margin: firmness } as const;
  return (
    <>
      {MEASURES.map((by) => (
        <Head
          key={by}
          by={by}
          name={t(`explain.rows.${by === 'margin' ? firmness : by}`)}
          title={t(
            by === 'distance' || by === 'margin'
              ? `explain.rows.${explained[by]}How`
              : `explain.rows.${by}`,
          )}
          text={by === 'cluster' || by === 'next'}
          rems={MEASURE_REMS[by]}
        />
      ))}
      {columns.map(({ name, type }, offset) => (
        <Head
          key={name}
          by={first + offset}
          name={name}
          title={name}
          text={type !== 'number'}
          rems={Math.min(12, Math.max(type === 'number' ? 6 : 8, 2.2 + name.length / 2))}
        />
      ))}
    </>
  );
}

interface BodyCellsProps {
  row: ListedRow;
  columns: Columns;
  /** False when its cluster numbers are those of an earlier result. */
  current: boolean;
}

export function BodyCells({ row, columns, current }: BodyCellsProps): ReactNode {
  return (
    <>
      <th scope="row">{formatNumber(row.tableRow + 1)}</th>
      <td className="text">{current && <ClusterLabel cluster={row.cluster} />}</td>
      <td>{formatNumber(row.distance)}</td>
      <td>{formatNumber(row.margin)}</td>
      <td className="text">
        {current && row.next !== null && <ClusterLabel cluster={row.next} />}
      </td>
      {columns.map(({ name, type, measure }, at) => (
        <td
          key={name}
          className={type === 'number' ? undefined : 'text'}
          title={String(row.cells[at] ?? '')}
        >
          {formatCell(row.cells[at] ?? null, measure)}
        </td>
      ))}
    </>
  );
}
