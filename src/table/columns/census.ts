import type { Meaning } from '../cells/affixes';
import type { Duration } from '../cells/durations';
import { type NumberReader, Spelling } from '../cells/numbers';
import { countOf, emptyTally, type Tally } from './tally';

/** More different affixes than this are prose, such as street names after house numbers. */
const MOST_FORMS = 250;

/** The cells of a column that have the same affix, or that are durations of the same form. */
export interface Form {
  index: number;
  meaning?: Meaning;
  duration?: Duration['form'];
  spellings: Tally;
  /** The first such cell. */
  example: string;
}

/** Counts how a column's cells are written. What that makes them is decided afterwards. */
export class Census {
  readonly bare: Form = { index: 0, spellings: emptyTally(), example: '' };
  readonly forms = [this.bare];
  /** The first cell of each spelling. */
  readonly examples: string[] = [];
  readonly grouping: string[] = [];
  irregular = false;
  /** Of the cells with three parts, in seconds. */
  latestClock = 0;
  clocksHaveSeconds = false;
  private byKey: Map<string, Form> | undefined;

  /** Counts the cell that `reader` has just read. Undefined when it has one affix too many. */
  add({ spelling, extras }: NumberReader, text: string, count: number): Form | undefined {
    const form = extras ? this.formOf(extras, text) : this.bare;
    if (!form) this.bare.spellings[Spelling.other] += count;
    else if ((form.spellings[spelling] += count) === count) this.examples[spelling] ??= text.trim();
    return form;
  }

  private formOf(extras: NonNullable<NumberReader['extras']>, text: string): Form | undefined {
    const { meaning, duration, grouping, irregular = false } = extras;
    this.irregular ||= irregular;
    if (grouping && !this.grouping.includes(grouping)) this.grouping.push(grouping);
    if (duration?.form === 'threeParts') {
      this.latestClock = Math.max(this.latestClock, duration.seconds);
      this.clocksHaveSeconds ||= duration.seconds % 60 !== 0;
    }
    const key = meaning ? `${meaning.before}0${meaning.after}` : duration?.form;
    if (key === undefined) return this.bare;
    let form = (this.byKey ??= new Map()).get(key);
    if (!form && this.forms.length < MOST_FORMS) {
      const [index, example] = [this.forms.length, text.trim()];
      form = { index, meaning, duration: duration?.form, spellings: emptyTally(), example };
      this.byKey.set(key, form);
      this.forms.push(form);
    }
    return form;
  }
}

/** The cells of these forms that are numbers. */
export function cellsIn(forms: Form[]): number {
  return forms.reduce(
    (sum, { spellings }) => sum + countOf(spellings) - spellings[Spelling.other],
    0,
  );
}
