import { isValue, kindOf } from '../cells/kind';

import { type Cell, countFilled, isBlank, textOf } from '../grid';
import { namesByNumber } from './numeric-names';
import { fitOf, type Profile, startsComment } from './profile';

const UNIT =
  /^(?:[[(].*[\])]|[%°‰\p{Sc}].{0,2}|(?:[kcmnµμ]?(?:[mglsvwaj]|hz|pa|wh|mol)[23²³]?|hpa|h|hrs?|min|sec|days?|years?|yrs?|deg ?[cf]?|ppm|ppb|lbs?|ft|in|usd|eur|units?|count|kcal|bpm|mmhg|mph)(?:\/\S{1,6})?)$/iu;

/** A header's names, without the comment sign that NumPy puts first, and in line with the data. */
export function namesIn(row: Cell[], { width, kinds, rows }: Profile): string[] {
  const names = row.map(textOf);
  if (names[0] === '#' && names.length === width + 1) names.shift();
  else if (startsComment(row)) names[0] = names[0].replace(/^#+\s+/, '');
  // R's write.table gives the column of row names no header cell at all.
  const rowNames =
    names.length === width - 1 &&
    kinds[width - 1] !== 'missing' &&
    new Set(rows.map((cells) => cells[0])).size === rows.length &&
    rows.every(([first]) => !/^-?\d*[.,]\d+$/.test(textOf(first)));
  return rowNames ? ['', ...names] : names;
}

function isMostlyUnits(row: Cell[]): boolean {
  const texts = row.filter((cell) => kindOf(cell) === 'text').map((cell) => textOf(cell).trim());
  return texts.length > 0 && texts.filter((text) => UNIT.test(text)).length >= texts.length / 2;
}

/** Units or descriptions under the names, or the rule in a Markdown table. */
export function describesColumns(row: Cell[], profile: Profile): boolean {
  if (/^[\s:]*-{3}[-\s:]*$/.test(row.map(textOf).join(' '))) return true;
  const aboveValues = row.filter((_, column) => isValue(profile.kinds[column] ?? 'text'));
  const { fits, clashes } = fitOf(row, profile);
  const allDiffer = clashes > 2 && clashes === new Set(aboveValues).size;
  return fits === 0 && (allDiffer || isMostlyUnits(aboveValues));
}

function looksLikeHeader(row: Cell[], profile: Profile): boolean {
  const names = namesIn(row, profile);
  if (countFilled(names) < Math.min(profile.filled / 2, 3)) return false;
  if (startsComment(row) && (names.length !== profile.width || names[0].startsWith('@')))
    return false;
  if (profile.filled > 1 && countFilled(names) === 1 && !isBlank(names[0])) return false;

  const { fits, clashes } = fitOf(names, profile);
  return (clashes > 0 && clashes >= fits) || namesByNumber(names, profile);
}

function looksLikeData(row: Cell[], profile: Profile): boolean {
  const { fits, clashes } = fitOf(row, profile);
  const complete = countFilled(row) >= Math.min(profile.filled, Math.max(3, profile.filled / 2));
  return complete && fits > clashes && !startsComment(row);
}

/** Where the table starts, when a blank row parts it from lines such as `Exported,2024-01-31`. */
function afterDetails(sample: Cell[][], profile: Profile): number {
  let start = 0;
  for (let i = 1; i < Math.min(sample.length / 2 + 2, sample.length - 1, 30); i++) {
    if (countFilled(sample[i - 1]) > 2) break;
    const parted = countFilled(sample[i - 1]) === 0;
    const whole = countFilled(sample[i]) >= profile.filled;
    if (
      parted &&
      whole &&
      fitOf(sample[i], profile).fits === 0 &&
      looksLikeHeader(sample[i], profile)
    ) {
      start = i;
    }
  }
  return start;
}

/** Higher for a row that names every column, and names each differently. */
function fullness(row: Cell[], profile: Profile): number {
  const names = namesIn(row, profile);
  const filled = names.filter((name) => !isBlank(name));
  const surplus = Math.max(0, filled.length - profile.width);
  const ragged = names.length !== profile.width || row.length < profile.width;
  const aside = startsComment(row) || names[0].trim().endsWith(':');
  return filled.length + new Set(filled).size / 10 - 2 * surplus - (ragged || aside ? 0.5 : 0);
}

/** With no numbers to go by, the header is the first row that is about as full as the rest. */
function headerAmongWords(sample: Cell[][], { filled }: Profile): number {
  const fewest = Math.max(filled - 1, Math.min(2, filled), 1);
  return sample.findIndex((row) => countFilled(row) >= fewest && !startsComment(row)) + 1;
}

/** The header's row from 1, or 0 for none: the fullest row of names before the first row of data. */
export function findHeaderRow(sample: Cell[][], profile: Profile): number {
  if (!profile.kinds.some(isValue)) return headerAmongWords(sample, profile);
  let best = { row: 0, score: -Infinity };
  for (let i = afterDetails(sample, profile); i < sample.length; i++) {
    const row = sample[i];
    if (countFilled(row) === 0) continue;
    if (!looksLikeHeader(row, profile)) {
      if (looksLikeData(row, profile)) break;
      continue;
    }
    const names = namesIn(row, profile);
    const { fits } = fitOf(names, profile);
    // Below a header, a row with some numbers is data with a typo, and a row of units is no better.
    const belowHeader = best.score >= profile.filled - 1 && best.score > 1.5;
    if (belowHeader && fits > 0 && !namesByNumber(names, profile)) break;
    if (belowHeader && best.row === i && describesColumns(row, profile)) break;
    const score = fullness(row, profile);
    if (score > best.score) best = { row: i + 1, score };
    if (fits > 0 && countFilled(row) >= profile.filled) break;
  }
  return best.row;
}
