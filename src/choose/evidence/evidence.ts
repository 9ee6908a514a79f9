import type { Partition } from '../../metrics/partition';
import type { MethodAdvice } from '../sweep-result';

/** What lies between neighbouring clusters. */
export interface Borders {
  /** The clusters that are more than a few stray rows. */
  groups: number;
  /** At the fullest border, the density of rows as a share of that in the thinner of its clusters. */
  fullest: number;
  /** By how many standard errors the rows thin out at a border, on average and at the median one. */
  meanZ: number;
  medianZ: number;
  /** For the closest pair, the distance between their means over the sum of their spreads along it. */
  separation: number;
  /** Some cluster is only the core of a wider one. */
  concentric: boolean;
}

/** One method's clusters at one k. The labels are those of the rows on which methods are compared. */
export interface Level extends Partition {
  /** With k, it gives the same clusters on the whole table. */
  method: MethodAdvice;
  /** How many times more the k-th cluster adds than the next ones do. */
  sharpness: number;
  /** Measured only where the level could be recommended. */
  borders?: Borders;
}

export interface MixtureLevel extends Level {
  /** No k has a better BIC. */
  best: boolean;
  /** BIC prefers it to one Gaussian even when each column is made normal by its ranks. */
  beatsOneCloud?: boolean;
}

/** Its labels include noise. Only the finest level that covers most rows has its borders measured. */
export interface DensityLevel extends Level {
  /** The denser half of each group. The other rows are noise here. */
  cores: Partition;
}

/** Each method's levels are in order of k. */
export interface Evidence {
  rows: number;
  /** The mixture was fitted to a few principal components, in place of the table's many columns. */
  wide: boolean;
  centers: Level[];
  gaussians: MixtureLevel[];
  density: DensityLevel[];
}
