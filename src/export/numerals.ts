import type { DecimalMark, Notation } from '../table/notation';

// A column's notation as regular expressions that JavaScript, Python and every SQL dialect read
// alike, so that none of them needs the reader's grammar.

const NUMERAL = '[-+]?[.,]?[0-9][0-9.,]*(?:[eE][-+]?[0-9]+)?';
const BLANKS = ' \t\u00a0\u202f';

/** For each decimal mark, the pattern of a numeral in which the other mark parts thousands. */
export const GROUPED = {
  '.': '^[-+]?[1-9][0-9,]*,[0-9]{3}(?:[^0-9]|$)',
  ',': '^[-+]?[1-9][0-9.]*[.][0-9]{3}(?:[^0-9]|$)',
};
export const THOUSANDS = { '.': ',', ',': '.' };

/** How to turn the cells of one column into numbers. */
export interface Numerals {
  /** Characters to delete first: blanks, and apostrophes between digits. */
  ignored: string;
  decimal: DecimalMark;
  /** Matches a cell of any form that the app saw. Its one group is the numeral. */
  any: string;
  /** The pattern of each form, and what its numeral is multiplied by. */
  forms: [pattern: string, factor: number][];
  /** Matches `h:mm:ss` and `m:ss`, in a column of durations. */
  clock: string | null;
}

function withoutCharacters(text: string, characters: string): string {
  return characters.split('').reduce((rest, character) => rest.replaceAll(character, ''), text);
}

/** Null if every cell is a number that any program reads. */
export function numeralsOf(notation: Notation | undefined): Numerals | null {
  if (!notation) return null;
  const { decimal, grouping, affixes, duration } = notation;
  if (decimal === '.' && grouping.length + affixes.length === 0 && !duration) return null;

  const ignored = BLANKS + grouping.filter((mark) => /['’]/.test(mark)).join('');
  const exactly = (text: string): string =>
    withoutCharacters(text, ignored).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Another table may hold -$5 where this one had only $5.
  const negatives = affixes
    .filter(({ before, factor }) => /^\p{Sc}$/u.test(before) && factor > 0)
    .map((affix) => ({ ...affix, before: `-${affix.before}`, factor: -affix.factor }));
  const all = [{ before: '', after: '', factor: 1 }, ...affixes, ...negatives];
  const either = (side: 'before' | 'after'): string => {
    const texts = new Set(all.map((affix) => exactly(affix[side])).filter(Boolean));
    return texts.size > 0 ? `(?:${[...texts].join('|')})?` : '';
  };
  const forms = new Map(
    all.map(({ before, after, factor }) => [
      `^${exactly(before)}${NUMERAL}${exactly(after)}$`,
      factor,
    ]),
  );
  return {
    ignored,
    decimal,
    any: `^${either('before')}(${NUMERAL})${either('after')}$`,
    forms: [...forms],
    clock: duration ? '^-?[0-9]+(?::[0-5]?[0-9]){1,2}(?:[.,][0-9]+)?$' : null,
  };
}

/** What the query and the script make of a cell: NaN if it is missing, null if they would fail. */
export function numeralReader(
  numerals: Numerals | null,
  missing: string[],
): (cell: string) => number | null {
  const plainly = (text: string): number | null =>
    /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : null;
  const isMissing = (cell: string): boolean => !/\d/.test(cell) || missing.includes(cell.trim());
  if (!numerals) return (cell) => (isMissing(cell) ? NaN : plainly(cell));

  const { ignored, decimal } = numerals;
  const [any, grouped] = [new RegExp(numerals.any), new RegExp(GROUPED[decimal])];
  const forms = numerals.forms.map(([pattern, factor]) => ({ form: new RegExp(pattern), factor }));
  const clock = numerals.clock && new RegExp(numerals.clock);
  return (cell) => {
    if (isMissing(cell)) return NaN;
    const text = withoutCharacters(cell, ignored);
    if (clock && clock.test(text)) {
      const parts = text.replace('-', '').replace(',', '.').split(':');
      const seconds = parts.reduce((sum, part) => 60 * sum + Number(part), 0);
      return text.startsWith('-') ? -seconds : seconds;
    }
    const factor = forms.find(({ form }) => form.test(text))?.factor;
    if (factor === undefined) return null;
    const numeral = any.exec(text)![1];
    const digits = grouped.test(numeral) ? numeral.replaceAll(THOUSANDS[decimal], '') : numeral;
    const value = plainly(digits.replace(decimal, '.'));
    return value === null ? null : factor * value;
  };
}
