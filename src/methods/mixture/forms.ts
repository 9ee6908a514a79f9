export const COVARIANCES = ['full', 'tied', 'diag', 'spherical'] as const;
export type Covariance = (typeof COVARIANCES)[number];

/** More entries than this in all the covariances take too long to fit and too much room to replay. */
const MOST_ENTRIES = 2 ** 21;

export const isDense = (form: Covariance): boolean => form === 'full' || form === 'tied';

/** The free parameters of a mixture, as BIC counts them. */
export function parameterCount(form: Covariance, k: number, dims: number): number {
  const triangle = (dims * (dims + 1)) / 2;
  const spreads = { full: k * triangle, tied: triangle, diag: k * dims, spherical: k };
  return spreads[form] + k * dims + k - 1;
}

/** With fewer rows than this, a Gaussian's likelihood measures only how closely it traces them. */
export const rowsToFit = (form: Covariance, dims: number): number =>
  2 * (form === 'full' ? dims + 1 : 2);

/** The form asked for, or a plainer one where its covariances would be singular or too large. */
export function supportedForm(
  form: Covariance,
  k: number,
  { rows, dims }: { rows: number; dims: number },
): Covariance {
  const needed = { full: k * (dims + 1), tied: k + dims, diag: 2 * k, spherical: 0 };
  const tooLarge = isDense(form) && k * dims ** 2 > MOST_ENTRIES;
  if (rows >= needed[form] && !tooLarge) return form;
  return supportedForm(isDense(form) ? 'diag' : 'spherical', k, { rows, dims });
}
