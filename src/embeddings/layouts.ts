import { sum } from 'd3-array';
import type { Prepared } from '../prepare/prepared';
import type { AxisLabel } from './axis';
import type { Layout, LayoutSettings } from './settings';

// Which picture suits a table.

/** Two components that hold less than this share of a wide table's variance show little of it. */
const LITTLE_VARIANCE = 0.4;
const WIDE_FEATURES = 10;
/** Fewer rows have too few neighbours to draw a shape, and more would keep the user waiting. */
const UMAP_ROWS = { least: 100, most: 100_000 };

/** The layouts that a table can be drawn in, with so many axes. */
export function layoutsFor(
  { matrix, features, places, series }: Prepared,
  count: number,
): Layout[] {
  const numbers = features.filter(({ type }) => type === 'number').length;
  const possible: [Layout, unknown][] = [
    ['map', places],
    ['lines', series],
    ['columns', features.length <= count || numbers >= count],
    ['pca', features.length > 1],
    ['umap', matrix.rows > 0],
  ];
  return possible.filter(([, fits]) => fits).map(([layout]) => layout);
}

/** The layout of a table whose features are a place or a series, and nothing else. */
function layoutOfKind({ features, places, series }: Prepared): Layout | null {
  const areAll = (columns: string[]): boolean =>
    features.length > 1 && features.every(({ column }) => columns.includes(column));
  if (places && areAll([places.latitude, places.longitude])) return 'map';
  return series && areAll(series) ? 'lines' : null;
}

/**
 * The layout that was asked for, if the table allows it, or else the one that the table and settings
 * call for. Null leaves the choice between PCA and UMAP, which needs the components.
 */
export function chooseLayout(
  prepared: Prepared,
  { layout, count: asked, columns, reduce }: LayoutSettings,
): { layout: Layout | null; count: 2 | 3 } {
  const count = asked ?? (prepared.features.length === 3 && reduce !== 'umap' ? 3 : 2);
  const possible = layoutsFor(prepared, count);
  const chosen = [
    layout,
    columns && 'columns',
    reduce === 'umap' && 'umap',
    asked !== 3 && layoutOfKind(prepared),
    reduce === 'pca' && 'pca',
    prepared.features.length <= count && 'columns',
  ].flatMap((wanted) => possible.filter((each) => each === wanted))[0];
  return { layout: chosen ?? null, count: chosen === 'map' || chosen === 'lines' ? 2 : count };
}

/** Whether a table is wide, and the first two of its components show little of it. */
export function suitsUmap({ matrix: { rows, dims } }: Prepared, components: AxisLabel[]): boolean {
  const shown = sum(components.slice(0, 2), ({ variance }) => variance);
  const isWide = dims >= WIDE_FEATURES && rows >= UMAP_ROWS.least && rows <= UMAP_ROWS.most;
  return isWide && shown < LITTLE_VARIANCE;
}
