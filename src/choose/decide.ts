import { greatest, groups, max } from 'd3-array';
import { adjustedRandOf } from '../metrics/agreement';
import { purity } from '../metrics/partition';
import type { DensityLevel, Evidence, Level } from './evidence/evidence';
import type { Confidence, MethodAdvice, Structure } from './sweep-result';
import { THRESHOLDS } from './thresholds';

// The whole decision. Each method proposes a number of groups; the proposal with the most groups
// wins, and goes to the simplest method that gives the same groups.

export type Source = 'centers' | 'gaussians' | 'density';

interface Proposal extends Level {
  source: Source;
  /** Any other proposal counts only when there is no clear one. */
  clear: boolean;
}

export interface Finding {
  structure: Structure;
  /** The method to use, and the kind of clusters that it finds. */
  method: MethodAdvice;
  source: Source;
  k: number;
  /** Less than k when stray rows take clusters of their own. */
  groups: number;
  /** A smaller k whose groups hold these. */
  coarser: number | null;
  confidence: Confidence;
}

const K_MEANS = { method: { algo: 'kmeans' }, source: 'centers' } as const;

const hasValleys = ({ borders }: Level): boolean =>
  borders !== undefined &&
  borders.fullest <= THRESHOLDS.valley &&
  borders.meanZ >= THRESHOLDS.significant;

const groupsIn = ({ k, borders }: Level): number => borders?.groups ?? k;

const agree = (level: Level, other: Level, least: number): boolean =>
  level.k === other.k && adjustedRandOf(level, other) >= least;

/** The levels that stand out: each is at least `least` sharp, and the root of the sharpest. */
function standingOut<Each extends Level>(levels: Each[], least: number): Each[] {
  const sharpest = max(levels, ({ sharpness }) => sharpness) ?? 0;
  return levels.filter(({ sharpness }) => sharpness >= Math.max(least, Math.sqrt(sharpest)));
}

/** K-means proposes where the SSE curve bends and rows thin out at the borders. */
function byCenters({ centers, wide }: Evidence): Proposal[] {
  const isSharp = ({ sharpness, borders }: Level): boolean =>
    sharpness >= THRESHOLDS.clear.centers && borders!.meanZ >= THRESHOLDS.suggestive;
  const isApart = ({ sharpness, borders }: Level): boolean =>
    sharpness >= THRESHOLDS.softBend && borders!.separation >= THRESHOLDS.apart;
  const valid = centers.filter((level) => hasValleys(level) || isSharp(level) || isApart(level));
  const sharpest = greatest(valid, ({ sharpness }) => sharpness);
  const clear = standingOut(valid, THRESHOLDS.softBend).filter(
    (level) => wide || isSharp(level) || isApart(level),
  );
  const levels = clear.length === 0 && sharpest ? [sharpest] : clear;
  return levels.map((level) => ({ ...level, source: 'centers', clear: clear.length > 0 }));
}

/**
 * The mixture proposes where more Gaussians stop helping. Without valleys, they must be more than
 * one skewed cloud or a core and its halo, and the stop must be decisive or at K-means' bend.
 */
function byGaussians({ gaussians, centers, wide }: Evidence): Proposal[] {
  const bends = centers.filter(({ sharpness }) => sharpness >= THRESHOLDS.softBend);
  return gaussians.flatMap((level) => {
    const { best, sharpness, borders, beatsOneCloud } = level;
    const backed = sharpness >= THRESHOLDS.decisive || bends.some(({ k }) => k === level.k);
    const real =
      sharpness >= THRESHOLDS.clear.gaussians &&
      (hasValleys(level) || (backed && beatsOneCloud && !borders?.concentric));
    // Gaussians that go on helping are tiling some other shape.
    const clear = best && !wide && (hasValleys(level) || sharpness >= THRESHOLDS.overwhelming);
    return real ? [{ ...level, source: 'gaussians', clear }] : [];
  });
}

/** HDBSCAN proposes where the next split is far fainter, and its finest groups if they have valleys. */
function byDensity({ density, wide }: Evidence): (Proposal & DensityLevel)[] {
  const scales = groups(density, ({ method }) => method.minSamples);
  const clear = scales.flatMap(([, levels]) => standingOut(levels, THRESHOLDS.clear.density));
  // In many columns densities differ little, so groups show by their valleys and not by a drop.
  const mostlyValleys = ({ borders }: Level): boolean =>
    wide && borders !== undefined && borders.medianZ >= THRESHOLDS.significant;
  return density
    .filter((level) => level.sharpness >= THRESHOLDS.faint || mostlyValleys(level))
    .map((level) => ({ ...level, source: 'density', clear: clear.includes(level) }));
}

/** K-means, then the mixture, where they give the winner's groups: they explain and export better. */
function simplestFor(
  winner: Proposal,
  same: number,
  evidence: Evidence,
): Pick<Finding, 'method' | 'source'> {
  // A mixture of a few principal components only counts the groups.
  if (evidence.wide && winner.source === 'gaussians') return K_MEANS;
  if (evidence.centers.some((level) => agree(level, winner, same))) return K_MEANS;
  const mixture = evidence.gaussians.find((level) => agree(level, winner, same));
  if (mixture && !evidence.wide) return { method: mixture.method, source: 'gaussians' };
  return { method: winner.method, source: winner.source };
}

function noGroups({ rows, centers }: Evidence): Finding {
  // Valleys that are too faint to count leave room for doubt.
  const hinted = centers.some(({ borders }) => borders && borders.fullest <= THRESHOLDS.valley);
  const confidence = hinted || rows < THRESHOLDS.fewRows ? 'low' : 'medium';
  return { structure: 'continuous', ...K_MEANS, k: 1, groups: 1, coarser: null, confidence };
}

export function decide(evidence: Evidence): Finding {
  const dense = byDensity(evidence);
  const shapes = dense.findLast(({ clear }) => clear);
  // Round or oval clusters may divide the density groups, but not cut across them.
  const respectsShapes = (proposal: Proposal): boolean =>
    !shapes ||
    proposal.source === 'density' ||
    proposal.k < shapes.k ||
    purity(proposal, shapes.cores) >= THRESHOLDS.purity;
  // Among equals the first wins, and the most flexible method draws the truest borders.
  const proposals = [...byGaussians(evidence), ...dense, ...byCenters(evidence)].filter(
    respectsShapes,
  );
  const clear = proposals.filter((proposal) => proposal.clear);
  const winner = greatest(clear.length > 0 ? clear : proposals, groupsIn);
  if (!winner) return noGroups(evidence);

  const alike = proposals.filter(({ k }) => k === winner.k);
  const isSeparate = ({ source, sharpness, borders }: Proposal): boolean =>
    source === 'density' ? sharpness >= THRESHOLDS.faint : borders!.fullest <= THRESHOLDS.gap;
  const structure = alike.some(isSeparate) ? 'separate' : 'overlapping';
  const certain =
    (structure === 'separate' || alike.some(hasValleys)) &&
    (new Set(clear.filter(({ k }) => k === winner.k).map(({ source }) => source)).size > 1 ||
      winner.sharpness >= THRESHOLDS.decisive);
  const doubtful = !winner.clear || evidence.rows < THRESHOLDS.fewRows;
  const holdsWinner = (other: Proposal): boolean =>
    groupsIn(other) < groupsIn(winner) && purity(winner, other) >= THRESHOLDS.purity;
  return {
    structure,
    ...simplestFor(winner, THRESHOLDS.same[structure], evidence),
    k: winner.k,
    groups: groupsIn(winner),
    coarser: greatest(clear.filter(holdsWinner), ({ sharpness }) => sharpness)?.k ?? null,
    confidence: doubtful ? 'low' : certain ? 'high' : 'medium',
  };
}
