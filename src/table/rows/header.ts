import { isValue, kindOf } from '../cells/kind';
import { type Cell, countFilled, isBlank, textOf } from '../grid';
import { namesAlone, namesByNumber } from './numeric-names';
import { fitOf, type Profile, startsComment } from './profile';
import { HEADER } from './thresholds';

const UNIT =
  /^(?:[[(].*[\])]|[%°‰\p{Sc}].{0,2}|(?:[kcmnµμ]?(?:[mglsvwaj]|hz|pa|wh|mol)[23²³]?|hpa|h|hrs?|min|sec|days?|years?|yrs?|deg ?[cf]?|ppm|ppb|lbs?|ft|in|usd|eur|units?|count|kcal|bpm|mmhg|mph)(?:\/\S{1,6})?)$/iu;
const HAN_UNIT = /^(?:[万亿]?[元人吨]|[个件次米天岁]|千克|公斤)(?:\/\S{1,6})?$/u;
const DASHES = /^[\s:+|]*[-–—=_][-–—=_\s:+|]*$/;
const MARKDOWN_RULE = /^[\s:]*-{3}[-\s:]*$/;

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

/** What a row near the top of the file has to say for being the header. */
interface Evidence {
  filled: number;
  distinct: number;
  /** Cells that are like the values below them, and cells that are not. */
  fits: number;
  clashes: number;
  /** Different texts over the columns of values. */
  words: number;
  /** Its numbers are names, as years are. */
  numbered: boolean;
  ragged: boolean;
  comment: boolean;
  /** Its separators look like a sentence's commas. */
  prose: boolean;
  /** Its first cell stands alone, or ends in a colon. */
  lone: boolean;
  caption: boolean;
}

const aboveValues = (row: Cell[], { kinds }: Profile): Cell[] =>
  row.filter((_, column) => isValue(kinds[column] ?? 'text'));

function evidenceOf(row: Cell[], profile: Profile): Evidence {
  const names = namesIn(row, profile);
  const filled = names.filter((name) => !isBlank(name));
  const isSentence = (name: string): boolean =>
    name.trim().split(/\s+/).length >= HEADER.sentenceWords || /^ (?:and|or) /.test(name);
  return {
    ...fitOf(names, profile),
    filled: filled.length,
    distinct: new Set(filled).size,
    words: new Set(aboveValues(names, profile).filter((name) => !isBlank(name))).size,
    numbered: namesByNumber(names, profile),
    ragged: names.length !== profile.width || row.length < profile.width,
    comment: startsComment(row),
    prose:
      !profile.firstRelease &&
      names.length > 1 &&
      names.slice(1).every((name) => name.startsWith(' ')) &&
      !textOf(profile.rows[0]?.[1] ?? '').startsWith(' ') &&
      names.some(isSentence),
    lone: filled.length === 1 && !isBlank(names[0]) && profile.filled > 1,
    caption: /:\s*$/.test(names[0] ?? ''),
  };
}

/** The one rule for the header. A row that cannot be it scores `-Infinity`. */
function scoreOf(row: Evidence, dataAbove: number, { width, filled }: Profile): number {
  const names = (row.clashes > 0 && row.clashes >= row.fits) || row.numbered;
  const fullEnough = row.filled >= Math.min(filled / 2, HEADER.fewestCells) && !row.lone;
  const remark = row.comment && (row.ragged || row.prose);
  const unlikeData =
    row.fits === 0 && Math.min(row.words, row.clashes) >= HEADER.wordsBelowData && !row.ragged;
  if (!names || !fullEnough || remark || (dataAbove > 0 && !unlikeData)) return -Infinity;

  const aside = row.ragged || row.comment || row.prose || row.caption;
  const named =
    row.filled +
    HEADER.distinct * row.distinct -
    HEADER.surplus * Math.max(0, row.filled - width) -
    (aside ? HEADER.aside : 0);
  const score = named / width - HEADER.dataAbove * dataAbove;
  return dataAbove > 0 && score <= 0 ? -Infinity : score;
}

function isData({ fits, clashes, filled, comment }: Evidence, profile: Profile): boolean {
  const enough = Math.min(profile.filled, Math.max(HEADER.fewestCells, profile.filled / 2));
  return filled >= enough && fits > clashes && !comment;
}

/** Units, dashes or descriptions under the names, or the rule in a Markdown table. */
export function describesColumns(row: Cell[], profile: Profile): boolean {
  if ((profile.firstRelease ? MARKDOWN_RULE : DASHES).test(row.map(textOf).join(' '))) return true;
  const above = aboveValues(row, profile);
  const { fits, clashes } = fitOf(row, profile);
  const allDiffer = clashes >= HEADER.descriptionWords && clashes === new Set(above).size;
  const texts = above.filter((cell) => kindOf(cell) === 'text').map((cell) => textOf(cell).trim());
  const isUnit = (text: string): boolean =>
    UNIT.test(text) || (!profile.firstRelease && HAN_UNIT.test(text));
  const units = texts.filter(isUnit).length;
  return fits === 0 && (allDiffer || (units > 0 && units >= texts.length / 2));
}

/** Where the table starts, when a blank row parts it from lines such as `Exported,2024-01-31`. */
function afterDetails(sample: Cell[][], profile: Profile): number {
  let start = 0;
  for (let i = 1; i < Math.min(sample.length / 2 + 2, sample.length - 1, HEADER.detailRows); i++) {
    if (countFilled(sample[i - 1]) > HEADER.detailCells) break;
    if (countFilled(sample[i - 1]) > 0 || countFilled(sample[i]) < profile.filled) continue;
    const row = evidenceOf(sample[i], profile);
    if (row.fits === 0 && scoreOf(row, 0, profile) > -Infinity) start = i;
  }
  return start;
}

/** With no numbers to go by, the header is the first row that is about as full as the rest. */
function headerAmongWords(sample: Cell[][], { filled }: Profile): number {
  const fewest = Math.max(filled - 1, Math.min(2, filled), 1);
  return sample.findIndex((row) => countFilled(row) >= fewest && !startsComment(row)) + 1;
}

/** The best row of names, from 1, or 0 for none; and whether rows like data stand above it. */
export function findHeaderRow(
  sample: Cell[][],
  profile: Profile,
): { row: number; belowData: boolean } {
  if (!profile.kinds.some(isValue)) {
    return { row: headerAmongWords(sample, profile), belowData: false };
  }
  const written = sample.filter((row) => countFilled(row) > 0);
  if (written.length === 1 && !profile.firstRelease && namesAlone(written[0])) {
    return { row: sample.indexOf(written[0]) + 1, belowData: false };
  }
  let best = { row: 0, belowData: false, score: -Infinity, whole: false };
  let dataAbove = 0;
  for (let i = afterDetails(sample, profile); i < sample.length; i++) {
    if (profile.firstRelease && dataAbove > 0) break;
    // No row further down could score better.
    if (1 + HEADER.distinct - HEADER.dataAbove * dataAbove <= Math.max(0, best.score)) break;
    if (countFilled(sample[i]) === 0) continue;
    const row = evidenceOf(sample[i], profile);
    const score = scoreOf(row, dataAbove, profile);
    if (score === -Infinity) {
      if (isData(row, profile)) dataAbove++;
      continue;
    }
    // Below a whole header, a row with some numbers is data with a typo, and units are no better.
    if (best.whole && row.fits > 0 && !row.numbered) break;
    if (best.whole && best.row === i && describesColumns(sample[i], profile)) break;
    if (score > best.score) {
      const doubtful = row.ragged || row.comment || row.caption ? 1 : 0;
      const whole = row.filled - doubtful >= Math.max(2, profile.filled - 1) && !row.prose;
      best = { row: i + 1, belowData: dataAbove > 0, score, whole };
    }
    if (row.fits > 0 && row.filled >= profile.filled) break;
  }
  return best;
}
