import type { ComponentProps, ReactNode } from 'react';
import type { ColumnProfile, Profile } from '../../profiles/profile';
import { formatNumber } from '../../messages/numbers';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { type HeatCell, HeatChart } from '../../views/charts/HeatChart';
import { useLook } from '../../views/use-look';
import { useClusterName } from '../../workspace/context';
import type { Page } from './Pager';
import { cellShade, cellText, overallText, shade } from './profile-cells';
import { useClusterColor } from './result';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

function formatMean(mean: number): string {
  const size = Math.abs(mean);
  return size >= 1e6 && size < 1e15 ? compact.format(mean) : formatNumber(mean);
}

interface HeatMapProps {
  profile: Profile;
  pages: { groups: Page; columns: Page };
  /** There is room for each column's separation and its mean in all rows. */
  roomy: boolean;
  chosen: string;
  onChoose: (column: string) => void;
}

/** Columns down, best separating first, and clusters across. Its table has every column and cluster. */
export function HeatMap({ profile, pages, roomy, chosen, onChoose }: HeatMapProps): ReactNode {
  const look = useLook();
  const { t } = look;
  const nameOf = useClusterName();
  const colorOf = useClusterColor();

  const grid = (
    columns: ColumnProfile[],
    from: number,
    to: number,
    whole: boolean,
  ): Pick<ComponentProps<typeof HeatChart>, 'head' | 'rows'> => {
    const groups = profile.groups.slice(from, to);
    const head: HeatCell[] = [
      { text: t('explain.heat.separation') },
      ...groups.map(({ cluster }) => {
        const text = nameOf(cluster);
        const unnamed = text === t('cluster.numbered', { cluster });
        return { text, color: colorOf(cluster), short: unnamed ? String(cluster) : text };
      }),
      { text: t('explain.allRows') },
    ];
    const cellsOf = (column: ColumnProfile): HeatCell[] => [
      {
        text: `${Math.round(column.separation * 100)}%`,
        color: shade(look.lineStrong, column.separation / 2, look),
      },
      ...groups.map(({ cluster }, offset) => ({
        text: cellText(column, from + offset, formatMean),
        color: cellShade(column.scores[from + offset], colorOf(cluster), look),
      })),
      { text: overallText(column, formatMean) },
    ];
    const trimmed = (cells: HeatCell[]): HeatCell[] => (whole ? cells : cells.slice(1, -1));
    const rows = columns.map((column) => ({
      name: column.used ? column.name : `${column.name} (${t('explain.heat.unused')})`,
      cells: trimmed(cellsOf(column)),
    }));
    return { head: trimmed(head), rows };
  };
  const table = (): ChartTable => {
    const { head, rows } = grid(profile.columns, 0, profile.groups.length, true);
    return {
      head: [t('explain.heat.column'), ...head.map(({ text }) => text)],
      rows: rows.map(({ name, cells }) => [name, ...cells.map(({ text }) => text)]),
    };
  };
  const shown = profile.columns.slice(pages.columns.from, pages.columns.to);
  const title = t('explain.heat.title');
  return (
    <ChartFigure name="heat-map" title={title} table={table}>
      <HeatChart
        label={title}
        {...grid(shown, pages.groups.from, pages.groups.to, roomy)}
        chosen={shown.findIndex(({ name }) => name === chosen)}
        onPick={(row) => onChoose(shown[row].name)}
      />
    </ChartFigure>
  );
}
