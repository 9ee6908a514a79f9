import type { Branch, RowHierarchy } from '../hierarchy';
import { MAX_K } from '../settings';
import { densityOf } from './condense';
import { clustersOf } from './select';
import type { DensityTree } from './tree';

/** A branch's width is measured at this many heights after its first. */
const BANDS = 16;
/** The picture ends where only this share of the links is left, since the last go on far beyond. */
const LEFT_OFF = 0.05;

/** The first splits of the condensed tree, with the rows that each branch holds as density rises. */
export function hierarchyOf(
  tree: DensityTree,
  chosen: number[],
  levels: (number | null)[],
): RowHierarchy {
  const { candidates, merges, homes, densities } = tree;
  const count = Math.min(candidates.length, 2 * MAX_K - 1);
  const usualEnd = merges.leaves > 1 ? densityOf(merges, Math.floor(LEFT_OFF * merges.leaves)) : 1;
  const end = Math.max(usualEnd, 1.1 * candidates[count - 1].birth);
  const clusters = clustersOf(tree, chosen);
  const shown = new Int32Array(candidates.length);
  const deaths = candidates.map(({ death }) => death);
  candidates.forEach(({ parent, death }, index) => {
    shown[index] = index < count ? index : shown[parent!];
    deaths[shown[index]] = Math.max(deaths[shown[index]], death);
  });
  const heights = deaths.slice(0, count).map((death) => Math.min(death, end));

  const branchOf = homes.map((home) => shown[home]);
  const leaving = heights.map(() => new Int32Array(BANDS + 1));
  branchOf.forEach((branch, row) => {
    const { birth } = candidates[branch];
    const band = Math.ceil((BANDS * (densities[row] - birth)) / (heights[branch] - birth));
    if (band <= BANDS) leaving[branch][Math.max(1, band)]++;
  });
  const branches = heights.map((height, index): Branch => {
    const { parent, size } = candidates[index];
    let left = size;
    const widths = Array.from(leaving[index], (gone) => (left -= gone));
    return { parent, size, height, cluster: clusters[index], widths };
  });
  return { measure: 'density', branches, levels, branchOf };
}
