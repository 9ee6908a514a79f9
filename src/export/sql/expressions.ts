/** Longer sums are bracketed in runs of this many, since parsers limit how deep a sum can go. */
const TERMS_PER_RUN = 64;

export type Branch = [when: string | number, then: string | number];

/** One step of the query: the columns that it works out, by name, from those of the step before. */
export interface Step {
  title: string;
  columns: [value: string, name: string][];
  /** The clauses that follow FROM. */
  ending?: string;
}

/** Names the values `f0`, `f1` and so on, for the prefix `f`. */
export function numbered(prefix: string, values: string[]): Step['columns'] {
  return values.map((value, index) => [value, `${prefix}${index}`]);
}

/** With an exponent, a literal is a double and not a decimal that could overflow. */
export function double(value: number): string {
  const text = String(value);
  return text.includes('e') ? text : `${text}e0`;
}

export function less(term: string, value: number): string {
  return `${term} ${value < 0 ? '+' : '-'} ${double(Math.abs(value))}`;
}

/** With no subject, each `when` is a condition. The first to match wins. */
export function caseOf(subject: string, branches: Branch[], otherwise?: string): string {
  const parts = branches.map(([when, then]) => `WHEN ${when} THEN ${then}`);
  return ['CASE', subject, ...parts, otherwise && `ELSE ${otherwise}`, 'END']
    .filter(Boolean)
    .join(' ');
}

/** For COALESCE, LEAST and GREATEST, which some dialects refuse for a single value. */
export function across(name: string, values: string[]): string {
  return values.length === 1 ? values[0] : `${name}(${values.join(', ')})`;
}

export function sum(terms: string[]): string {
  if (terms.length <= TERMS_PER_RUN) return terms.join(' + ');
  const runs: string[] = [];
  for (let from = 0; from < terms.length; from += TERMS_PER_RUN) {
    runs.push(`(${sum(terms.slice(from, from + TERMS_PER_RUN))})`);
  }
  return sum(runs);
}

/** The columns of one step, to be kept by the next. */
export function unchanged(columns: Step['columns']): Step['columns'] {
  return columns.map(([, name]) => [name, name]);
}
