const TURN = 360;

/** The longitude that names the same meridian and lies within half a turn of `middle`. */
export const around = (longitude: number, middle: number): number =>
  longitude - TURN * Math.round((longitude - middle) / TURN);

/** The meridian for the middle of a map: opposite the widest stretch that holds no place. */
export function middleMeridian(longitudes: Iterable<number>): number {
  const occupied = new Uint8Array(TURN);
  // NaN is no index, so a missing place marks nothing.
  for (const longitude of longitudes) occupied[((Math.floor(longitude) % TURN) + TURN) % TURN] = 1;
  const degrees = [...occupied.keys()].filter((degree) => occupied[degree]);
  let widest = { width: 0, middle: 0 };
  degrees.forEach((degree, i) => {
    const next = degrees[i + 1] ?? degrees[0] + TURN;
    const width = next - degree - 1;
    if (width > widest.width) widest = { width, middle: next - width / 2 + TURN / 2 };
  });
  return around(widest.middle, 0);
}
