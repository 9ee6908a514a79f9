import { wordsOf } from '../table/cells/words';
import type { Column, NumberColumn } from '../table/table';
import { numberColumn } from './columns';
import type { Places, SphereFeature } from './prepared';

/** The mean radius, in kilometres. */
export const EARTH_RADIUS = 6371.0088;
/** In degrees. Some files count longitude from 0 to 360. */
export const DEGREE_LIMITS = { latitude: 90, longitude: 360 };

const NAMES = {
  latitude: /\b(lat|latitude|latitud|breitengrad)\b|纬度/,
  longitude: /\b(lon|lng|long|longitude|longitud|längengrad)\b|经度/,
};
/** A few cells may hold a marker such as -999. */
const LEAST_SHARE_IN_RANGE = 0.9;
const RADIANS = Math.PI / 180;

function holds(part: keyof Places, column: Column): boolean {
  if (column.type !== 'number') return false;
  let inRange = 0;
  for (const value of column.values) if (Math.abs(value) <= DEGREE_LIMITS[part]) inRange++;
  return inRange > 0 && inRange >= LEAST_SHARE_IN_RANGE * (column.values.length - column.missing);
}

/** The first columns whose names and values are those of a latitude and a longitude. */
export function findPlaces(columns: Column[]): Places | null {
  const find = (part: keyof Places): Column | undefined =>
    columns.find((column) => NAMES[part].test(wordsOf(column.name)) && holds(part, column));
  const latitude = find('latitude');
  const longitude = latitude && find('longitude');
  if (!latitude || !longitude || latitude === longitude) return null;
  return { latitude: latitude.name, longitude: longitude.name };
}

/** Two columns of any name, taken as a place. Latitude comes first unless it cannot. */
export function asPlaces(columns: Column[]): Places | null {
  if (columns.length !== 2) return null;
  const pair = [columns, columns.toReversed()].find(
    ([latitude, longitude]) => holds('latitude', latitude) && holds('longitude', longitude),
  );
  return pair ? { latitude: pair[0].name, longitude: pair[1].name } : null;
}

/** The column with every cell that is off the globe missing. */
export function onGlobe(column: NumberColumn, part: keyof Places): NumberColumn {
  const limit = DEGREE_LIMITS[part];
  return numberColumn(
    column,
    column.values.map((value) => (Math.abs(value) <= limit ? value : NaN)),
  );
}

/** `columns` are the two of `places`, in the table's order. */
export function sphereFeatures(places: Places, columns: string[]): SphereFeature[] {
  return ([0, 1, 2] as const).map((axis) => ({
    type: 'sphere',
    column: columns[axis % 2],
    ...places,
    axis,
    fill: null,
  }));
}

/** Which of the two a feature's own column is. */
export function partOf({ column, latitude }: Places & { column: string }): keyof Places {
  return column === latitude ? 'latitude' : 'longitude';
}

/** One coordinate of a place, in kilometres. NaN for a place that is off the globe. */
export function onSphere(latitude: number, longitude: number, axis: number): number {
  if (Math.abs(latitude) > DEGREE_LIMITS.latitude) return NaN;
  if (Math.abs(longitude) > DEGREE_LIMITS.longitude) return NaN;
  if (axis === 2) return EARTH_RADIUS * Math.sin(latitude * RADIANS);
  const around = axis === 0 ? Math.cos(longitude * RADIANS) : Math.sin(longitude * RADIANS);
  return EARTH_RADIUS * Math.cos(latitude * RADIANS) * around;
}

/** The place above a point, which as a mean of places lies below the surface. */
export function placeAbove(x: number, y: number, z: number): Record<keyof Places, number> {
  return {
    latitude: Math.atan2(z, Math.hypot(x, y)) / RADIANS,
    longitude: Math.atan2(y, x) / RADIANS,
  };
}
