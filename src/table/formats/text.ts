import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from '@exodus/bytes/encoding-browser.js';
import { Problem } from '../../core/problem';
import { message } from '../../messages/message';
import type { Extent, Grid } from '../grid';
import type { ReadOptions, SourceFile } from '../source';
import { openArff } from './arff';
import { splitRows } from './delimited';
import { likelyEncodings } from './encodings';
import { openJson } from './json';
import { findSeparator } from './separator';

const HEAD_BYTES = 1 << 20;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i;

function checkIsText(text: string): void {
  const head = text.slice(0, 4096);
  const share = (pattern: RegExp): number => (head.match(pattern)?.length ?? 0) / head.length;
  // Tabs, line ends, terminal colours and ASCII's own separators all occur in text.
  // oxlint-disable-next-line no-control-regex
  if (share(/[\x01-\x08\x0e-\x19]/g) > 0.02 || share(/\0/g) > 0.3)
    throw new Problem('table.binary');
  if (/^\s*(?:<!doctype|<html|<\?xml|<table[\s>]|<svg[\s>]|\{\\rtf)/i.test(head)) {
    throw new Problem('table.markup');
  }
  if (!/\S/.test(text)) throw new Problem('table.empty');
}

function openDelimited(text: string, options: ReadOptions): Grid {
  const declared = SEPARATOR_LINE.exec(text);
  // The line stays as a blank row, so that rows keep their numbers.
  const body = text.slice(declared?.[0].length);
  const separator = options.separator ?? declared?.[1] ?? findSeparator(body);
  if (!/^[^"\r\n\ufeff]$/.test(separator)) throw new Problem('table.badSeparator', { separator });
  return {
    format: 'text',
    options: { separator },
    notices: [],
    batches: () => splitRows(body, separator),
  };
}

/** Delimited text, ARFF, JSON or JSON Lines. */
export async function openText(
  file: SourceFile,
  options: ReadOptions,
  extent: Extent,
): Promise<Grid> {
  const label = options.encoding ?? 'utf-8';
  const chosen = normalizeEncoding(label);
  if (!chosen || chosen === 'replacement') throw new Problem('table.badEncoding', { label });

  const cut = extent === 'head' && file.bytes.size > HEAD_BYTES;
  const blob = cut ? file.bytes.slice(0, HEAD_BYTES) : file.bytes;
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const encoding = getBOMEncoding(bytes) ?? chosen;
  let text = legacyHookDecode(bytes, chosen);
  checkIsText(text);
  if (cut) {
    // The cut may have split a row, and a character with it.
    const lastLineEnd = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
    text = text.slice(0, lastLineEnd > text.length / 2 ? lastLineEnd : -1);
  }

  const json = openJson(text, file.name, cut, options);
  if (json === 'needsWhole') return openText(file, options, 'whole');
  const grid =
    json ?? (options.firstRelease ? undefined : openArff(text)) ?? openDelimited(text, options);
  grid.options.encoding = encoding;
  grid.undecodable = text.includes('\ufffd');
  if (grid.undecodable) {
    grid.notices.unshift(message('table.undecodable', { encoding }));
    grid.encodings = likelyEncodings(bytes, encoding);
  }
  return grid;
}
