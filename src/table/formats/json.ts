import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import type { Grid } from '../grid';
import type { ReadOptions } from '../source';
import { gridOfJson } from './json-shapes';

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
// Python writes NaN and Infinity, and JSON.parse would round a long ID.
const AWKWARD = String.raw`(?<![\w.+-])(?:NaN|-?Infinity|-?\d{16,})(?=\s*[,\]}])`;

// What comes along when JSON is copied from a chat or a script.
const PREAMBLE = /^(?:\s*(?:```|\/\/)[^\r\n]*[\r\n]){1,50}/;
const CLOSING_FENCE = /```\s*$/;

function parse(text: string): unknown {
  if (!new RegExp(AWKWARD).test(text)) return JSON.parse(text);
  return JSON.parse(
    text.replace(new RegExp(`${STRING}|${AWKWARD}`, 'g'), (token) => {
      if (token.startsWith('"')) return token;
      return token === 'NaN' ? 'null' : `"${token}"`;
    }),
  );
}

/** The head of a document, up to the last whole record of its outermost list, and closed. */
function closeHead(text: string): string | undefined {
  const closers: string[] = [];
  let [end, closing] = [0, ''];
  for (const { 0: token, index } of text.matchAll(new RegExp(`${STRING}?|[[\\]{}]`, 'g'))) {
    if (token === '[' || token === '{') closers.push(token === '[' ? ']' : '}');
    else if (!token.startsWith('"')) {
      closers.pop();
      if (closers.length > 0 && closers.indexOf(']') === closers.length - 1) {
        [end, closing] = [index + 1, closers.toReversed().join('')];
      }
    }
  }
  return end > 0 ? text.slice(0, end) + closing : undefined;
}

/** JSON Lines. A few broken lines are reported; more of them mean that it is something else. */
function parseLines(text: string): { values: unknown[]; notices: Message[] } | undefined {
  const values: unknown[] = [];
  const broken: number[] = [];
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (content.trim() === '') continue;
    try {
      values.push(parse(content));
    } catch {
      if (broken.push(line) > 1 + values.length / 4 || /^\s*[[{]\s*$/.test(content)) return;
    }
  }
  if (values.length <= broken.length) return;
  const notice = message('table.brokenLines', { count: broken.length, row: broken[0] });
  return { values, notices: broken.length > 0 ? [notice] : [] };
}

/** Nothing when the text is not JSON. `cut` says that it is only the head of the file. */
export function openJson(
  written: string,
  name: string,
  cut: boolean,
  { firstRelease }: ReadOptions,
): Grid | 'needsWhole' | undefined {
  const preamble = PREAMBLE.exec(written);
  const text = preamble
    ? (preamble[0].replace(/[^\r\n]/g, '') + written.slice(preamble[0].length)).replace(
        CLOSING_FENCE,
        '',
      )
    : written;
  if (!/^\s*[[{]/.test(text)) return;
  let document: unknown;
  try {
    document = parse(cut ? (closeHead(text) ?? text) : text);
  } catch (error) {
    const lines = parseLines(text);
    if (lines) return { ...gridOfJson(lines.values), notices: lines.notices };
    // A header such as `[mm],[kg]` starts with a bracket too.
    if (!/^\s*(?:\[\s*[[{]|\{\s*")/.test(text) && !/\.(?:json|jsonl|ndjson)$/i.test(name)) return;
    if (cut) return 'needsWhole';
    throw new Problem('table.badJson', { reason: error instanceof Error ? error.message : '' });
  }
  return gridOfJson(document, firstRelease);
}
