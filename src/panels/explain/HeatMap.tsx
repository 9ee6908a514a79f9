import type { ComponentProps, ReactNode } from 'react';
import { amountText } from '../../profiles/amounts';
import type { ColumnProfile, Profile } from '../../profiles/profile';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { type HeatCell, HeatChart } from '../../views/charts/HeatChart';
import { mixed } from '../../views/palette';
import { useLook } from '../../views/use-look';
import { useClusterName } from '../../workspace/context';
import type { Page } from './Pager';
import { useClusterColor } from './result';

/** In standard deviations: where a cell gets its arrow, and where its shade is deepest. */
const MARKED_FROM = 0.25;
const DEEPEST_AT = 1.5;
const DEEPEST_SHARE = 0.4;
/** Few, since each shade of each colour is a trace. */
const SHADES = 5;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

function formatMean(mean: number): string {
  const size = Math.abs(mean);
  return size >= 1e6 && size < 1e15 ? compact.format(mean) : formatNumber(mean);
}

/** A mean with its direction, or the commonest level with its share. */
function cellText(column: ColumnProfile, place: number): string {
  if (column.type === 'number') {
    const score = column.scores[place];
    const mark = Math.abs(score) < MARKED_FROM ? '' : score > 0 ? ' ▲' : ' ▼';
    return amountText(column.means[place], column.measure, formatMean) + mark;
  }
  const leader = column.leaders[place];
  return leader ? `${formatPercent(leader.share)} ${leader.level}` : '–';
}

interface HeatMapProps {
  profile: Profile;
  pages: { groups: Page; columns: Page };
  chosen: string;
  onChoose: (column: string) => void;
}

/** Columns down, best separating first, and clusters across. Its table has every column and cluster. */
export function HeatMap({ profile, pages, chosen, onChoose }: HeatMapProps): ReactNode {
  const { t, surface, lineStrong } = useLook();
  const nameOf = useClusterName();
  const colorOf = useClusterColor();
  const shade = (color: string, depth: number): string =>
    mixed(surface, color, (DEEPEST_SHARE * Math.round(SHADES * Math.min(1, depth || 0))) / SHADES);

  const grid = (
    columns: ColumnProfile[],
    from: number,
    to: number,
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
        color: shade(lineStrong, column.separation / 2),
      },
      ...groups.map(({ cluster }, offset) => {
        const score = column.scores[from + offset];
        const color = shade(
          score > 0 ? colorOf(cluster) : lineStrong,
          Math.abs(score) / DEEPEST_AT,
        );
        return { text: cellText(column, from + offset), color };
      }),
      { text: column.type === 'number' ? amountText(column.mean, column.measure, formatMean) : '' },
    ];
    const rows = columns.map((column) => ({
      name: column.used ? column.name : `${column.name} (${t('explain.heat.unused')})`,
      cells: cellsOf(column),
    }));
    return { head, rows };
  };
  const table = (): ChartTable => {
    const { head, rows } = grid(profile.columns, 0, profile.groups.length);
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
        {...grid(shown, pages.groups.from, pages.groups.to)}
        chosen={shown.findIndex(({ name }) => name === chosen)}
        onPick={(row) => onChoose(shown[row].name)}
      />
    </ChartFigure>
  );
}
