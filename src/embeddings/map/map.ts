import { onGlobe } from '../../prepare/places';
import type { Places, Prepared } from '../../prepare/prepared';
import { toScaled } from '../../prepare/transform';
import type { NumberColumn } from '../../table/table';
import { type Embedding, withRange } from '../embedding';
import { cellsOf } from '../new-point';
import { around, middleMeridian } from './longitudes';
import { countryOutlines } from './outlines';

/** Nearer the poles than this, a map is stretched no further. In degrees. */
const STEEPEST = 75;

/**
 * The rows at their places, north up, with longitude stretched so that shapes are true at the middle
 * latitude. A row whose place is missing has NaN. The table must have places.
 */
export async function mapOf(prepared: Prepared): Promise<Embedding> {
  const { table, tableRows, features } = prepared;
  const places = prepared.places!;
  const degreesOf = (part: keyof Places): Float64Array => {
    const column = table.columns.find(({ name }) => name === places[part]) as NumberColumn;
    const { values } = onGlobe(column, part);
    return new Float64Array(tableRows.length).map((_, row) => values[tableRows[row]]);
  };
  const longitudes = degreesOf('longitude');
  const middle = middleMeridian(longitudes);
  const x = withRange(longitudes.map((longitude) => around(longitude, middle)));
  const y = withRange(degreesOf('latitude'));
  const parallel = Math.min(STEEPEST, Math.abs(y.low + y.high) / 2);

  const plain = { log: false, variance: null };
  const map: Embedding = {
    layout: 'map',
    dims: features.length,
    axes: [
      {
        ...plain,
        name: places.longitude,
        unit: 1 / Math.cos((parallel * Math.PI) / 180),
        degrees: 'longitude',
      },
      { ...plain, name: places.latitude, unit: 1, degrees: 'latitude' },
    ],
    coordinates: [x, y],
    unplaced: x.values.filter((longitude, row) => Number.isNaN(longitude + y.values[row])).length,
    outlines: await countryOutlines(
      { west: x.low, east: x.high, south: y.low, north: y.high },
      middle,
    ),
  };
  const isFeature = (name: string): boolean => features.some(({ column }) => column === name);
  if (!isFeature(places.latitude) || !isFeature(places.longitude)) return map;
  return {
    ...map,
    place(point) {
      const cells = cellsOf(features, point);
      return [
        around(Number(cells.get(places.longitude)), middle),
        Number(cells.get(places.latitude)),
      ];
    },
    invert([longitude, latitude], from) {
      const cells = cellsOf(features, from)
        .set(places.longitude, around(longitude, 0))
        .set(places.latitude, Math.max(-90, Math.min(90, latitude)));
      return toScaled(features, (column) => cells.get(column) ?? null)!;
    },
  };
}
