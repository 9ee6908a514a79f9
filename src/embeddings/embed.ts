import type { Pace } from '../core/pace';
import type { Prepared } from '../prepare/prepared';
import { measureOf } from '../table/table';
import type { Axis } from './axis';
import { coordinatesOf, type Embedding, straightPlacement } from './embedding';
import { chooseLayout, suitsUmap } from './layouts';
import { mapOf } from './map/map';
import { columnAxes, componentAxes, project } from './projection';
import { seriesOf } from './series';
import type { Layout, LayoutSettings } from './settings';
import { knownPicture, type Picture, umapAxes } from './umap/pictures';

function onAxes(layout: Layout, { matrix }: Prepared, axes: Axis[]): Embedding {
  const coordinates = axes.map((axis) => project(matrix, axis));
  return { layout, dims: matrix.dims, axes, coordinates, ...straightPlacement(axes) };
}

function withMeasures(axes: Axis[], { table, resolved }: Prepared): Axis[] {
  // Once each row is standardised, its values are in no unit.
  if (resolved.scale === 'rows') return axes;
  return axes.map((axis) => {
    const column = table.columns.find(({ name }) => name === axis.name);
    return { ...axis, measure: column && measureOf(column) };
  });
}

export function umapEmbedding({ source, picture, place, invert, laidOut, ms }: Picture): Embedding {
  return {
    layout: 'umap',
    dims: source.dims,
    axes: umapAxes(picture.dims),
    coordinates: coordinatesOf(picture),
    place: (point) => [...place(point)],
    invert,
    laidOut,
    umap: { picture, ms },
  };
}

async function inLayout(
  prepared: Prepared,
  settings: LayoutSettings,
  { layout, count }: ReturnType<typeof chooseLayout>,
  pace: Pace,
): Promise<Embedding> {
  const { matrix, features } = prepared;
  if (layout === 'map') return mapOf(prepared);

  const numbers = features.filter(({ type }) => type === 'number').map(({ column }) => column);
  const columns = layout === 'columns' && columnAxes(features, count, settings.columns ?? numbers);
  if (columns) return onAxes('columns', prepared, withMeasures(columns, prepared));

  const components = await componentAxes(prepared, count, pace);
  if (layout === 'lines') {
    return { ...onAxes('lines', prepared, components), series: seriesOf(prepared) };
  }
  const isUmap = layout
    ? layout === 'umap'
    : !settings.generated && suitsUmap(prepared, components);
  if (!isUmap) return onAxes('pca', prepared, components);
  const known = knownPicture(matrix, { dims: count, seed: settings.seed });
  return known ? umapEmbedding(known) : { ...onAxes('umap', prepared, components), unfolds: true };
}

/**
 * The picture of a table's rows, for a plot of `count` axes. Where that is a UMAP still to be worked
 * out, it gives the principal components from which UMAP starts, marked `unfolds`.
 */
export async function embed(
  prepared: Prepared,
  settings: LayoutSettings,
  pace: Pace,
): Promise<{ embedding: Embedding; count: 2 | 3 }> {
  const chosen = chooseLayout(prepared, settings);
  return { embedding: await inLayout(prepared, settings, chosen, pace), count: chosen.count };
}
