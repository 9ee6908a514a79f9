import { formatNumber } from '../messages/numbers';
import { clockText, type Measure } from '../table/notation';

export const CURRENCY = /\p{Sc}$/u;
/** From here on, a duration is shown in whole seconds. */
const MINUTE = 60;

/** A value as its column writes them: `$12.5`, `3 kg`, `40%` or `1:02:03`. */
export function amountText(value: number, measure: Measure = {}, format = formatNumber): string {
  const { unit, duration } = measure;
  if (!Number.isFinite(value)) return format(value);
  if (duration) return clockText(Math.abs(value) < MINUTE ? value : Math.round(value));
  if (!unit) return format(value);
  if (CURRENCY.test(unit)) return `${value < 0 ? '-' : ''}${unit}${format(Math.abs(value))}`;
  return format(value) + (/^[a-zµ]/i.test(unit) ? ` ${unit}` : unit);
}
