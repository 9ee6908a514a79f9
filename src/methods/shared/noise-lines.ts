import type { CodeLine } from '../define';

/** The pseudocode of the step that `handlingNoise` may add. */
export function noiseLines({ noise }: { noise: string }): CodeLine[] {
  return noise === 'nearest' ? [[0, 'density.code.adopt', 'adopt']] : [];
}
