import type { Translate } from '../../messages/message';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { amountText } from '../../profiles/amounts';
import type { ColumnProfile } from '../../profiles/profile';
import { mixed } from '../../views/palette';
import type { Look } from '../../views/plot/look';

// What the heat map and the report's table of profiles share.

/** In standard deviations: where a cell gets its arrow, and where its shade is deepest. */
const MARKED_FROM = 0.25;
const DEEPEST_AT = 1.5;
const DEEPEST_SHARE = 0.4;
/** Few, since each shade of each colour is a trace. */
const SHADES = 5;

/** A mean with its direction, or the commonest level with its share. */
export function cellText(column: ColumnProfile, place: number, format = formatNumber): string {
  if (column.type === 'number') {
    const score = column.scores[place];
    const mark = Math.abs(score) < MARKED_FROM ? '' : score > 0 ? ' ▲' : ' ▼';
    return amountText(column.means[place], column.measure, format) + mark;
  }
  const leader = column.leaders[place];
  if (!leader) return '–';
  // Beside its share, a code such as 2 would read as a second figure.
  const level = /^\d/.test(leader.level) ? `“${leader.level}”` : leader.level;
  return `${formatPercent(leader.share)} ${level}`;
}

export function overallText(column: ColumnProfile, format = formatNumber): string {
  return column.type === 'number' ? amountText(column.mean, column.measure, format) : '';
}

/** What must be said beside a column's name. It may be empty. */
export function columnNote(column: ColumnProfile, t: Translate): string {
  if (!column.used) return t('explain.heat.unused');
  return column.type === 'number' && column.log ? t('clusters.typical') : '';
}

export function shade(color: string, depth: number, { surface }: Look): string {
  const step = Math.round(SHADES * Math.min(1, depth || 0));
  return mixed(surface, color, (DEEPEST_SHARE * step) / SHADES);
}

/** The cluster's colour above the mean of all rows, and grey below it. */
export function cellShade(score: number, color: string, look: Look): string {
  return shade(score > 0 ? color : look.lineStrong, Math.abs(score) / DEEPEST_AT, look);
}
