import Papa from 'papaparse';
import { Problem } from '../../core/problem';
import { MAX_LINE_LENGTH } from '../limits';

/** As a separator, it stands for runs of spaces and tabs. */
export const BLANKS = ' ';

// Small enough that a chunk's cells die young, which costs the collector nothing.
const CHUNK_LENGTH = 1 << 14;
const LONGEST_REPAIR = 2000;

/**
 * Cuts text into chunks of whole rows in the strict dialect that Papa Parse reads well: one kind of
 * line end, no blanks before a quote, and no stray quote that would swallow the rows after it.
 */
class Chunker {
  position = 0;
  readonly delimiter: string;
  private readonly separators: string;
  private readonly lineEnd = /\r\n?|\n/g;
  // Each search is kept until passed, so that a file without the character is searched once.
  private nextQuote = -1;
  private nextReturn = -1;

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.delimiter = separator === BLANKS ? '\t' : separator;
    this.separators = separator + this.delimiter;
  }

  next(): string {
    const { text } = this;
    let chunk = '';
    let copied = this.position;
    let end = this.endOfLine(copied + CHUNK_LENGTH);
    for (let from = copied; ;) {
      if (this.nextQuote < from) this.nextQuote = this.find('"', from);
      const quote = this.nextQuote;
      if (quote >= end) break;
      let start = quote;
      while (this.isPadding(start - 1)) start--;
      from = quote + 1;
      if (!this.isBoundary(start - 1)) continue;

      const closing = this.closingQuote(quote);
      const [field, after] = closing < 0 ? this.repair(quote) : [undefined, closing + 1];
      if (this.nextReturn < quote) this.nextReturn = this.find('\r', quote);
      from = after;
      while (this.isPadding(from)) from++;
      const padded = start < quote || from > after;
      if (field || padded || this.nextReturn < after || this.separator === BLANKS) {
        chunk += this.unquoted(copied, start) + (field ?? text.slice(quote, after));
        copied = from;
      }
      if (from >= end) end = this.endOfLine(from);
    }
    if (end - this.position > MAX_LINE_LENGTH) {
      throw new Problem('table.lineTooLong', { limit: MAX_LINE_LENGTH });
    }
    chunk += this.unquoted(copied, end);
    this.position = end;
    return this.separator === BLANKS ? chunk.replace(/^\t|\t$/g, '') : chunk;
  }

  private find(character: string, from: number): number {
    const index = this.text.indexOf(character, from);
    return index < 0 ? Infinity : index;
  }

  private endOfLine(from: number): number {
    this.lineEnd.lastIndex = from;
    return this.lineEnd.test(this.text) ? this.lineEnd.lastIndex : this.text.length;
  }

  private isPadding(index: number): boolean {
    return this.text[index] === ' ' && this.separator !== BLANKS;
  }

  private isBoundary(index: number): boolean {
    const character = this.text[index] ?? '\n';
    return (
      character === this.separator ||
      character === this.delimiter ||
      character === '\n' ||
      character === '\r'
    );
  }

  private endsField(index: number): boolean {
    while (this.isPadding(index)) index++;
    return this.isBoundary(index);
  }

  /** -1 unless the field is quoted as RFC 4180 says. */
  private closingQuote(opening: number): number {
    let index = this.text.indexOf('"', opening + 1);
    while (index >= 0 && this.text[index + 1] === '"') index = this.text.indexOf('"', index + 2);
    return index >= 0 && this.endsField(index + 1) ? index : -1;
  }

  /** A badly quoted field, rewritten, and where it ends. It never reaches past its line. */
  private repair(opening: number): [field: string, end: number] {
    const { text } = this;
    const quoted = (content: string): string => `"${content.replaceAll('"', '""')}"`;
    for (let i = opening + 1; i < Math.min(text.length, opening + LONGEST_REPAIR); i++) {
      if (text[i] === '\n' || text[i] === '\r') break;
      if (text[i] !== '"' || text[i - 1] === '\\') continue;
      if (this.separators.includes(text[i - 1])) break;
      if (this.endsField(i + 1)) {
        return [quoted(text.slice(opening + 1, i).replace(/[\\"]"/g, '"')), i + 1];
      }
    }
    let end = opening;
    while (!this.isBoundary(end)) end++;
    return [quoted(text.slice(opening, end)), end];
  }

  private unquoted(start: number, end: number): string {
    const text = this.text.slice(start, end).replace(/\r\n?/g, '\n');
    if (this.separator !== BLANKS) return text;
    return text.replace(/[ \t]+/g, '\t').replace(/\t?\n\t?/g, '\n');
  }
}

export function* splitRows(
  text: string,
  separator: string,
): Generator<{ rows: string[][]; share: number }> {
  const chunker = new Chunker(text, separator);
  // One parser for all chunks: `Papa.parse` builds a new one each time, and is three times slower.
  const parser = new Papa.Parser({ delimiter: chunker.delimiter, newline: '\n', fastMode: false });
  while (chunker.position < text.length) {
    const chunk = chunker.next();
    const { data: rows }: Papa.ParseResult<string[]> = parser.parse(chunk, 0, false);
    if (chunk.endsWith('\n')) rows.pop();
    yield { rows, share: chunker.position / text.length };
  }
}
