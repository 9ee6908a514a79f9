import { isValue, kindOf } from '../cells/kind';
import { tidy } from '../cells/missing';
import { type Cell, countFilled, isBlank, textOf } from '../grid';
import { namesIn } from './header';
import { holdsYears } from './numeric-names';
import { fitOf, type Profile, startsComment } from './profile';
import { HEADER } from './thresholds';

/** Joins a header's rows. A group's name also covers the blank cells to its right. */
export function joinNames(rows: Cell[][], profile: Profile): string[] {
  if (rows.length <= 1) return rows[0]?.length ? namesIn(rows[0], profile) : [];
  const width = Math.max(...rows.map(({ length }) => length));
  const none = rows.map(() => '');
  let groups = none;
  return Array.from({ length: width }, (_, column) => {
    // pandas writes a blank cell of such a header as `Unnamed: 0_level_1`.
    const own = rows.map((row) =>
      tidy(textOf(row[column] ?? '')).replace(/^Unnamed: \d+_level_\d+$/, ''),
    );
    const top = own.findIndex((part) => part !== '');
    const parts = top < 0 ? none : [...groups.slice(0, top), ...own.slice(top)];
    // A name with nothing under it, or merged down through every row, is no group's.
    groups = own.at(-1) === '' || own.every((part) => part === own[0]) ? none : parts;
    return parts.filter((part, i) => part !== '' && part !== parts[i - 1]).join(' ');
  });
}

const countDistinct = (names: string[]): number =>
  new Set(names.filter((name) => !isBlank(name))).size;

function holdsNames(row: Cell[] | undefined, profile: Profile): row is Cell[] {
  if (!row || countFilled(row) === 0 || startsComment(row)) return false;
  const texts = row.map(textOf).filter((text) => !isBlank(text));
  if (texts.some((text) => /[:：]\s*$/.test(text) || /^[-–—\s]+$/.test(text))) return false;
  const dated = texts.every((text) => kindOf(text) !== 'number');
  return (fitOf(row, profile).fits === 0 && dated) || holdsYears(row, profile);
}

/**
 * The rows around the best row of names that belong to the header, as indexes from and before.
 * A row joins while names are missing or repeated, and only if it gives more columns their own.
 */
export function headerSpan(sample: Cell[][], best: number, profile: Profile): [number, number] {
  let [from, to] = [best, best + 1];
  if (!profile.kinds.some(isValue)) return [from, to];
  const used = profile.kinds.filter((kind) => kind !== 'missing').length;
  const named = (first: number, end: number): number =>
    countDistinct(
      joinNames(sample.slice(first, end), profile).filter(
        (_, column) => profile.kinds[column] !== 'missing',
      ),
    );
  // A title has one cell, over the first column. A group's name stands further along.
  const firstColumn = profile.kinds.findIndex((kind) => kind !== 'missing');
  const isGroups = (row: Cell[] | undefined): boolean =>
    holdsNames(row, profile) &&
    new Set(row.slice(firstColumn + 1).filter((cell) => !isBlank(cell))).size > 0;
  // A row of data may have no values either, but it does not stand among a header's rows.
  const isSubnames = (row: Cell[] | undefined): boolean =>
    holdsNames(row, profile) &&
    (to - from > 1 || fitOf(row, profile).clashes > 0 || holdsYears(row, profile));

  while (to - from < HEADER.mostRows && named(from, to) < used) {
    const now = named(from, to);
    if (isGroups(sample[from - 1]) && named(from - 1, to) > now) from--;
    else if (to < sample.length - 1 && isSubnames(sample[to]) && named(from, to + 1) > now) to++;
    else break;
  }
  return [from, to];
}
