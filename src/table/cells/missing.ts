import { type DecimalMark, looseNumber } from './numbers';

const ANYWHERE = new Set(
  String.raw`na n/a n.a. n.a n\a nan -nan nat null (null) <na> \n - -- --- – — ? . .. ... #n/a #na
    #div/0! #value! #ref! #name? #num! #null! #spill! #calc! #nv #wert! 1.#ind -1.#ind 1.#qnan`.split(
    /\s+/,
  ),
);
// In a column of words these can be real answers.
const AMONG_NUMBERS = new Set([
  ...'none nil missing unknown undefined blank (blank) nd n.d. n/d * / : 无 空 缺失 未知'.split(
    ' ',
  ),
  'not available',
  'no data',
]);

// Runs of dots, and Eurostat's colon with a flag after it.
const RUN = /^(?:[.…]+|——|:(?: ?@?[a-z]{1,3})?)$/;
// What listings, race results and laboratories write where they have no figure.
const NO_FIGURE = /^(?:暂无(?:数据)?|(?:价格)?待定|未检出|dn[fs]|dsq|bdl|< ?(?:lo[dqr]|m?dl))$/i;

/** Trims blanks, and the NULs and invisible marks that exports leave. */
export function tidy(text: string): string {
  const trimmed = text.trim();
  return /[\0\u200b\ufeff]/.test(trimmed)
    ? trimmed.replace(/[\0\u200b\ufeff]/g, '').trim()
    : trimmed;
}

/** Tells which cells mean "missing": the usual markers and the user's own. */
export class MissingMarkers {
  readonly numbers: number[];
  private readonly texts: Set<string>;

  constructor(
    readonly extra: string[] = [],
    mark: DecimalMark = '.',
    private readonly firstRelease = false,
  ) {
    this.texts = new Set(extra.map((marker) => tidy(marker).toLowerCase()));
    this.numbers = extra
      .map((marker) => looseNumber(marker, mark))
      .filter((value) => !Number.isNaN(value));
  }

  inText(text: string): boolean {
    const lower = text.toLowerCase();
    return (
      lower === '' ||
      ANYWHERE.has(lower) ||
      (!this.firstRelease && RUN.test(lower)) ||
      this.texts.has(lower)
    );
  }

  isUsers(text: string): boolean {
    return this.texts.has(text.toLowerCase());
  }

  amongNumbers(text: string): boolean {
    return (
      this.inText(text) ||
      AMONG_NUMBERS.has(text.toLowerCase()) ||
      (!this.firstRelease && NO_FIGURE.test(text))
    );
  }
}

export function isInfinity(text: string): boolean {
  return /^[-+−]?(?:inf|infinity|∞|1\.#inf)$/i.test(text);
}
