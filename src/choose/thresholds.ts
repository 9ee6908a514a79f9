/** Every number that the verdict decides by. docs/choosing-k.md explains the rule. */
export const THRESHOLDS = {
  /** A border is a valley up to this fullness, and a gap up to that one. */
  valley: 0.85,
  gap: 0.25,
  /** Valleys count when rows thin out in them by this many standard errors on average. */
  significant: 2.4,
  /** This many are enough where K-means' bend is clear. */
  suggestive: 1.6,
  /** The separation of clusters that stand apart. A cut through evenly spread rows gives 1.7 to 1.9. */
  apart: 2.1,
  /** The sharpness from which each method's number of clusters is clear. */
  clear: { centers: 2, gaussians: 2.5, density: 1.4 },
  /** A softer bend is clear in a wide table, or where the clusters stand apart. */
  softBend: 1.5,
  /** The sharpness that needs no second method to back it. */
  decisive: 3,
  /** The sharpness at which Gaussians with no valley between them are clear all the same. */
  overwhelming: 10,
  /** From this sharpness, density groups are a hint. */
  faint: 1.25,
  /** Density groups that are not sharp count only if they hold this share of the rows. */
  covering: 0.6,
  /** Clusters respect the density groups if this share of rows is with its cluster's main group. */
  purity: 0.9,
  /** Two results are the same from this adjusted Rand index. More is asked across clear gaps. */
  same: { overlapping: 0.9, separate: 0.97 },
  /** With fewer rows than this, any verdict is only a hint. */
  fewRows: 30,
  /** A useful segment holds this share of the rows, and one more explains this share of the variance. */
  usefulShare: 0.05,
  /** Segmentations count as equally stable within this much. */
  stabilitySlack: 0.05,
} as const;
