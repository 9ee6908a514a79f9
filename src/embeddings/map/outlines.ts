import { mesh } from 'topojson-client';
import { around } from './longitudes';

/** Lines in a plot's units. NaN parts one line from the next. */
export interface Outlines {
  x: Float64Array;
  y: Float64Array;
}

/** In degrees. `west` and `east` are within half a turn of the map's middle meridian. */
export interface Region {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** Outlines reach this many degrees, and the region's own size, beyond it: room to zoom out. */
const MARGIN = 10;
/** Detail smaller than the region divided by this is about a pixel, and is left out. */
const STEPS_ACROSS = 1000;

/** No coast lies further south. The data closes Antarctica with a line around the pole. */
const SOUTHMOST = -89;

/** Natural Earth's coasts and borders around a region, at 1:50 million. */
export async function countryOutlines(region: Region, middle: number): Promise<Outlines> {
  const { default: text } = await import('world-atlas/countries-50m.json?raw');
  const world = JSON.parse(text) as Parameters<typeof mesh>[0];
  const { west, east, south, north } = region;
  const size = Math.max(east - west, north - south);
  const margin = size + MARGIN;
  const isNear = ([x, y]: number[]): boolean =>
    x > west - margin &&
    x < east + margin &&
    y > Math.max(SOUTHMOST, south - margin) &&
    y < north + margin;

  const points: number[][] = [];
  for (const line of mesh(world).coordinates) {
    let last: number[] | null = null;
    for (const [index, [longitude, latitude]] of line.entries()) {
      const point = [around(longitude, middle), latitude];
      if (last && (!isNear(point) || Math.abs(point[0] - last[0]) > 180)) last = null;
      if (!isNear(point)) continue;
      const step = last ? Math.hypot(point[0] - last[0], point[1] - last[1]) : Infinity;
      if (step < size / STEPS_ACROSS && index < line.length - 1) continue;
      if (!last) points.push([NaN, NaN]);
      points.push((last = point));
    }
  }
  return { x: Float64Array.from(points, ([x]) => x), y: Float64Array.from(points, ([, y]) => y) };
}
