/** Three decimals, so that scores line up. Only a perfect score reads 1.000. */
export function formatScore(score: number | null): string {
  if (score === null || Number.isNaN(score)) return '–';
  if (score > 0.999 && score < 1 - 1e-12) return '0.999';
  return score.toFixed(3).replace('-0.000', '0.000');
}
