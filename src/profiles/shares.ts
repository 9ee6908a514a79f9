import { sum } from 'd3-array';

const TENTHS = 1000;

/**
 * Parts of a total as percentages to one decimal, which add up to exactly 100% with whatever the
 * parts leave over. Those with the largest remainders are rounded up.
 */
export function percentages(parts: number[], total: number): string[] {
  const exact = [...parts, Math.max(0, total - sum(parts))].map((part) => (TENTHS * part) / total);
  const tenths = exact.map(Math.floor);
  const byRemainder = [...exact.keys()].sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (const at of byRemainder.slice(0, TENTHS - sum(tenths))) tenths[at]++;
  return parts.map((part, at) => (part > 0 && tenths[at] === 0 ? '<0.1%' : `${tenths[at] / 10}%`));
}
