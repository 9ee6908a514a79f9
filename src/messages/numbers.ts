// English and Chinese write numbers alike, so one locale serves both.
const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const significant = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const percent = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 2,
});
const largePercent = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

/** Whole numbers in full, others to four significant digits, extremes with an exponent. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) return '–';
  const size = Math.abs(value);
  if (size === 0) return '0';
  if (size >= 1e12 || size < 1e-4) return Number(value.toPrecision(4)).toExponential();
  return (size >= 1000 ? whole : significant).format(value);
}

/** A share from 0 to 1. Near 1 it keeps a decimal, so that 99.7% does not read as 100%. */
export function formatPercent(share: number): string {
  if (!Number.isFinite(share)) return '–';
  if (share > 0 && share < 1e-4) return '<0.01%';
  return (Math.abs(share) >= 0.99 ? largePercent : percent).format(share);
}
