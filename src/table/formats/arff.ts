import { Problem } from '../../core/problem';
import { type Batch, type Cell, type Declaration, type Grid, inBatches } from '../grid';
import { checkShape } from '../limits';

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const RELATION = /^[ \t]*@relation\b/im;
const DATA = /^[ \t]*@data\b.*$/im;
const ATTRIBUTE = new RegExp(
  String.raw`^[ \t]*@attribute\s+(${QUOTED}|[^\s{]+)\s*(\{[^}]*\}|\w+)`,
  'gim',
);
// Values are parted by commas or blanks, and `%` begins a comment.
const TOKEN = new RegExp(String.raw`${QUOTED}|%.*|[{}]|[^\s,{}]+`, 'g');
const HEAD_LENGTH = 1 << 16;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

function unquote(token: string): string {
  if (!/^(['"]).*\1$/s.test(token)) return token === '?' ? '' : token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}

const tokensOf = (line: string): string[] =>
  (line.match(TOKEN) ?? []).filter((token) => !token.startsWith('%'));

interface Attribute {
  name: string;
  type: Declaration['type'];
  /** What a sparse row means by leaving it out. */
  zero: Cell;
}

function attributeOf([, name, kind]: string[]): Attribute {
  if (kind.startsWith('{')) {
    return { name: unquote(name), type: 'category', zero: unquote(tokensOf(kind)[1]) };
  }
  if (/^relational$/i.test(kind)) throw new Problem('table.otherData');
  if (/^(?:numeric|real|integer)$/i.test(kind))
    return { name: unquote(name), type: 'number', zero: 0 };
  return { name: unquote(name), type: /^date$/i.test(kind) ? 'date' : 'text', zero: '' };
}

/** A dense row may end in a weight in braces. A sparse row is `{index value, ...}`. */
function rowOf(line: string, attributes: Attribute[]): Cell[] {
  const tokens = tokensOf(line);
  const brace = tokens.indexOf('{');
  if (brace !== 0) return (brace > 0 ? tokens.slice(0, brace) : tokens).map(unquote);
  const row = attributes.map(({ zero }) => zero);
  const end = tokens.indexOf('}');
  for (let i = 1; i + 1 < end; i += 2) {
    if (tokens[i] in row) row[Number(tokens[i])] = unquote(tokens[i + 1]);
  }
  return row;
}

/** Weka's format. Nothing when the text is something else. */
export function openArff(text: string): Grid | undefined {
  const data = RELATION.test(text.slice(0, HEAD_LENGTH)) ? DATA.exec(text) : null;
  if (!data) return;
  const attributes = [...text.slice(0, data.index).matchAll(ATTRIBUTE)].map(attributeOf);
  const lines = text.slice(data.index + data[0].length).match(/^[ \t]*[^\s%].*/gm) ?? [];
  checkShape(lines.length, attributes.length);
  // Weka takes the last attribute for the class, unless it is told otherwise.
  const named = attributes.findIndex(({ name }) => /^class$/i.test(name));
  const target = named < 0 ? attributes.length - 1 : named;
  const declarations = attributes.map(({ type }, index): [number, Declaration] => [
    index,
    { type, role: index === target && type === 'category' ? 'class' : 'attribute' },
  ]);
  function* batches(): Generator<Batch> {
    yield { rows: [attributes.map(({ name }) => name)], share: 0 };
    yield* inBatches(lines.length, attributes.length, (row) => rowOf(lines[row], attributes));
  }
  return {
    format: 'arff',
    options: {},
    records: true,
    declarations: new Map(declarations),
    notices: [],
    batches,
  };
}
