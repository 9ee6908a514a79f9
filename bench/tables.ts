import { max, median, min } from 'd3-array';
import type { Race, Reading, Times } from './case';

const figure = (value: number): string =>
  value.toLocaleString('en-GB', { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });

const spread = ({ warm }: Times): string =>
  figure(median(warm)!) + (warm.length > 1 ? ` (${figure(min(warm)!)}–${figure(max(warm)!)})` : '');

const verdict = (met: boolean): string => (met ? 'met' : '**missed**');

export const RACE_HEAD = [
  'Case',
  'Ours, ms',
  'Our first',
  'Peer',
  'Peer, ms',
  'Its first',
  'Ratio',
  'Target',
  'Result',
  'Note',
];
export const READING_HEAD = ['Case', 'Measure', 'Value', 'At most', 'Result', 'Note'];

export function raceRow(name: string, { ours, peer, theirs, target, note = '' }: Race): string[] {
  const ratio = theirs && median(theirs.warm)! / median(ours.warm)!;
  return [
    name,
    spread(ours),
    figure(ours.cold),
    peer,
    theirs ? spread(theirs) : 'skipped',
    theirs ? figure(theirs.cold) : '',
    ratio ? `${ratio.toFixed(2)}x` : '',
    target ? `${target}x` : '',
    ratio && target ? verdict(ratio >= target) : '',
    note,
  ];
}

export function readingRow(
  name: string,
  { what, value, unit, most, note = '' }: Reading,
): string[] {
  const target =
    most === undefined ? ['', ''] : [`${figure(most)} ${unit}`, verdict(value <= most)];
  return [name, what, `${figure(value)} ${unit}`, ...target, note];
}

export function markdown(head: string[], rows: string[][]): string {
  const widths = head.map((title, j) =>
    Math.max(title.length, ...rows.map((row) => row[j].length)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, j) => cell.padEnd(widths[j])).join(' | ')} |`)
    .join('\n');
}
