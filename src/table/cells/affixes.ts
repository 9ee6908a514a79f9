import type { Affix } from '../notation';
import { isDate } from './dates';

// A number cell is `before numeral after`. This file gives the meaning of the two outer parts:
//
//   before = price label? limit? sign? currency? sign?
//   after  = multiplier? unit? minus? flag?
//
// Accounting brackets may stand anywhere around the numeral, and count as a sign.

/** An affix and what it means in one cell. The column settles the rest, in `columns/census.ts`. */
export interface Meaning extends Affix {
  /** Empty when there is none. */
  unit: string;
  /** The unit is a currency or a percent sign, which files often leave off some cells. */
  symbol: boolean;
  /** A statistical flag or footnote mark. With `s` or `bp`, the same letters may be the unit. */
  flag: 'none' | 'sure' | 'orUnit';
  limit: boolean;
  plus: boolean;
}

const MULTIPLIERS = new Map(
  Object.entries({
    百万: 1e6,
    千万: 1e7,
    万亿: 1e12,
    万: 1e4,
    萬: 1e4,
    亿: 1e8,
    億: 1e8,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
    trillion: 1e12,
    'mio.': 1e6,
    'mrd.': 1e9,
    mio: 1e6,
    mrd: 1e9,
    mn: 1e6,
    bn: 1e9,
    lakh: 1e5,
    crore: 1e7,
  }),
);
/** These multiply money. Elsewhere they may be kelvin or metres, so the column decides. */
export const MAGNITUDES = new Map(Object.entries({ k: 1e3, K: 1e3, M: 1e6, B: 1e9 }));
const MONEY_MAGNITUDES = new Map([...MAGNITUDES, ['m', 1e6], ['T', 1e12]]);
/** A value below a detection limit is taken as half of it, as is usual. */
const BELOW_LIMIT = 0.5;

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR|CAD|AUD|Rs\.?|kr\.?|zł|Kč|元|円`;
const MULTIPLIER = `(?:${[...MULTIPLIERS.keys()].join('|').replaceAll('.', '\\.')})s?(?![a-z])`;
const UNIT_WORD = String.raw`(?:[\p{L}\p{Sc}°%‰℃℉㎡㎞㎏㎝㎜]|(?<=m|ft|in|s)[23²³](?!\d))+\.?`;
const UNIT = String.raw`/?${UNIT_WORD}(?:(?: ?/ ?(?:100 ?)?|[·-])${UNIT_WORD}){0,2}(?: ${UNIT_WORD})?|["']`;
const FOOTNOTE = String.raw`[*†‡↑↓]{1,3}|\([a-zA-Z]{1,2}\)|\[(?:\d{1,3}|[a-z]{1,2}|note \d+)\]`;
// Eurostat's flags.
const FLAG_LETTERS = /^[bcdefinprsuz]{1,3}$/;
const NEVER_UNITS = /^[bepru]$/;

const BEFORE = new RegExp(
  `^(?:[单总均]价)?(<=?|>=?|[≤≥])? ?([-+]?) ?(${CURRENCY})? ?([-+]?)$`,
  'u',
);
const MARKED = new RegExp(`^(.*?) ?(?:${FOOTNOTE})$`, 'u');
const AFTER = new RegExp(`^ ?(${MULTIPLIER})? ?(${UNIT})? ?(-?)$`, 'iu');
const SYMBOL = new RegExp(`^(?:%|${CURRENCY})$`, 'u');
/** `2nd` and `3班` name one of several; they measure nothing. */
const ORDINAL = /^(?:st|nd|rd|th|[º号班组期届区类型月]|年级|号楼)(?: |$)/i;
const STREET = /\b(?:street|road|avenue|lane|\w+ (?:st|rd|ave|dr|ln))\.?$/i;
const LONGEST_UNIT = 16;

/** The same for spellings of one unit: `kg` and `Kg`, `year` and `years`, but not `mW` and `MW`. */
export function unitKey(unit: string): string {
  const cased = /^[mM](?:W|Wh|Pa|Hz|J|V|b|B)?$/.test(unit);
  const key = (cased ? unit : unit.toLowerCase()).normalize('NFKC').replace(/[. ]/g, '');
  return key.length > 2 ? key.replace(/s$/, '') : key;
}

function parse(before: string, after: string): Meaning | null {
  const marked = MARKED.exec(after);
  const rest = marked?.[1] ?? after;
  const bracketed = before.includes('(') && rest.includes(')');
  const left = BEFORE.exec(bracketed ? before.replace('(', '').trim() : before);
  const right = AFTER.exec(bracketed ? rest.replace(')', '') : rest);
  if (!left || !right) return null;
  const [, limit = '', outerSign, currency = '', innerSign] = left;
  const [, multiplier = '', word = '', minus] = right;
  const sign = (bracketed ? '-' : '') + outerSign + innerSign + minus;
  if (sign.length > 1 || word.length > LONGEST_UNIT) return null;
  if (word && (ORDINAL.test(word) || STREET.test(word) || isDate(`1 ${word}`))) return null;

  const magnitude = currency ? MONEY_MAGNITUDES.get(word) : undefined;
  const lettered = rest.startsWith(' ') && !multiplier && FLAG_LETTERS.test(word);
  const sure = lettered && (NEVER_UNITS.test(word) || currency !== '');
  const unit = [currency, magnitude || sure ? '' : word]
    .join(/^\/|^$/.test(word) ? '' : ' ')
    .trim();
  const size = magnitude ?? MULTIPLIERS.get(multiplier.toLowerCase().replace(/s$/, '')) ?? 1;
  return {
    before,
    after: after.trim(),
    factor: (sign === '-' ? -size : size) * (/[<≤]/.test(limit) ? BELOW_LIMIT : 1),
    unit,
    symbol: SYMBOL.test(unit),
    flag: marked || sure ? 'sure' : lettered ? 'orUnit' : 'none',
    limit: limit !== '',
    plus: sign === '+',
  };
}

const MOST_REMEMBERED = 5000;
const remembered = new Map<string, Meaning | null>();

/** Null when the text around a numeral makes the cell no number. */
export function meaningOf(before: string, after: string): Meaning | null {
  const key = `${before}0${after}`;
  let meaning = remembered.get(key);
  if (meaning === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, (meaning = parse(before, after)));
  }
  return meaning;
}

/** Without the noise of binary fractions, so that `1.1万` is 11,000 exactly. */
export function times(value: number, factor: number): number {
  return Math.abs(factor) > 1 ? Number((value * factor).toPrecision(15)) : value * factor;
}
