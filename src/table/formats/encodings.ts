/* oxlint-disable no-control-regex */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { excerptOf } from '../grid';
import type { Reading } from '../source';

/** Each with the runs of letters that its languages write. Of equals, the earlier is commoner. */
const CANDIDATES: [encoding: string, typical: RegExp][] = [
  ['utf-8', /[^\0-\x7f\ufffd]/gu],
  ['windows-1252', /(?<![^\0-\x7f]{2})[À-ÖØ-öø-ÿ€£°²³µ–—‘’“”](?![^\0-\x7f]{2})/g],
  ['euc-kr', /[가-힣]{2,}/g],
  ['gb18030', /[一-龥，：（）、]{2,}/g],
  ['shift_jis', /[ぁ-ヿ一-龥（）]{2,}/g],
  ['big5', /[一-龥，：（）、]{2,}/g],
  ['windows-1251', /[А-ЯЁ]?[а-яё]{2,}/g],
  ['windows-1250', /(?<![^\0-\x7f]{3})[À-ž](?![^\0-\x7f]{3})/g],
];
const SAMPLE_BYTES = 4096;
const MOST_OFFERED = 4;
const LINE_FEED = 10;

/**
 * Encodings for the user to choose from, likeliest first. Each shows the first line that is not
 * ASCII, which is usually the header. None is ever applied unasked.
 */
export function likelyEncodings(bytes: Uint8Array, current: string): Reading['encodings'] {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  if (first < 0 || current.startsWith('utf-16')) return [];
  const start = Math.max(first - SAMPLE_BYTES / 2, bytes.lastIndexOf(LINE_FEED, first) + 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const readings = CANDIDATES.flatMap(([encoding, typical]) => {
    // The last character may have been cut in two.
    const text = legacyHookDecode(sample, encoding).replace(/\ufffd$/, '');
    if (encoding === current || text.includes('\ufffd')) return [];
    const foreign = text.match(/[^\0-\x7f]/g)?.length ?? 1;
    const share = (text.match(typical)?.join('').length ?? 0) / foreign;
    const [line] = text.split(/[\r\n]/);
    const from = Math.max(0, line.search(/[^\0-\x7f]/) - 30);
    return [{ encoding, text: excerptOf([line.slice(from)]), share: Math.round(share * 5) }];
  });
  // UTF-8 that decodes and still holds � lost its characters before it was saved.
  if (
    current === 'utf-8' &&
    sample.findIndex(
      (byte, i) => byte === 0xef && sample[i + 1] === 0xbf && sample[i + 2] === 0xbd,
    ) >= 0
  )
    return [];
  const texts = readings.map(({ text }) => text);
  return readings
    .filter(({ text, share }, i) => share > 0 && texts.indexOf(text) === i)
    .toSorted((a, b) => b.share - a.share)
    .slice(0, MOST_OFFERED)
    .map(({ encoding, text }) => ({ encoding, text }));
}
