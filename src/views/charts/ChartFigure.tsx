import { ChartLine, Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useLook } from '../use-look';
import './charts.css';

export interface ChartTable {
  head: string[];
  /** The first cell heads its row. */
  rows: (string | number | null)[][];
}

export function DataTable({ head, rows, label }: ChartTable & { label: string }): ReactNode {
  const show = (cell: string | number | null): string =>
    typeof cell === 'string' ? cell : formatNumber(cell ?? NaN);
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table className="data-table">
        <thead>
          <tr>
            {head.map((text, column) => (
              <th key={column} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], row) => (
            <tr key={row}>
              <th scope="row">{show(first)}</th>
              {rest.map((cell, column) => (
                <td key={column}>{show(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ChartFigureProps {
  title: string;
  /** The chart's finding, beside its title. */
  finding?: ReactNode;
  /** The same figures as a table, made only when asked for. */
  table: () => ChartTable;
  /** Names the chart for exports and tests. */
  name: string;
  children: ReactNode;
}

/** The frame of every chart: a title, and a switch to its table. */
export function ChartFigure({
  title,
  finding,
  table,
  name,
  children,
}: ChartFigureProps): ReactNode {
  const { t } = useLook();
  const [asTable, setAsTable] = useState(false);
  const Icon = asTable ? ChartLine : Table2;
  const switchLabel = t(asTable ? 'chart.showChart' : 'chart.showTable', { title });
  return (
    <figure className="chart" data-chart={name}>
      <figcaption>
        <span className="chart-title">{title}</span>
        <span className="chart-finding">{finding}</span>
        <button
          type="button"
          className="button quiet icon small"
          aria-label={switchLabel}
          title={switchLabel}
          onClick={() => setAsTable(!asTable)}
        >
          <Icon aria-hidden />
        </button>
      </figcaption>
      {asTable ? <DataTable {...table()} label={title} /> : children}
    </figure>
  );
}
