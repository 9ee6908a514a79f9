import { boxPath, circlePath, type Figure, inked, type Item, type Pixel } from './figure';
import type { Look } from './look';

/** A dot, a cross for noise, or a ramp of colours before its text. */
export interface KeyEntry {
  text: string;
  colors: string[];
  cross?: boolean;
}

export interface Footer {
  figure: Figure;
  /** Where it ends, from the top of the picture. */
  bottom: number;
}

const MARGIN = 14;
const TEXT_SIZE = 13;
const LINE = 20;
const DOT = 10;
const RAMP_BAND = 4;

function measurer(font: string): (text: string) => number {
  const context = document.createElement('canvas').getContext('2d')!;
  context.font = `${TEXT_SIZE}px ${font}`;
  return (text) => context.measureText(text).width;
}

function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const lines = [''];
  // A word keeps its punctuation, and Chinese may break after any character.
  for (const [piece] of text.matchAll(/\s*(\p{sc=Han}[，。；：、）”]*|[^\s\p{sc=Han}]{1,24})/gu)) {
    if (measure(lines.at(-1) + piece) > width) lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines.filter(Boolean);
}

function symbolOf({ colors, cross }: KeyEntry, [x, y]: Pixel): Figure {
  if (cross) return [inked(`M${x + 1},${y - 4}l8,8m0,-8l-8,8`, { stroke: colors[0], width: 1.8 })];
  if (colors.length === 1)
    return [inked(circlePath([x + DOT / 2, y], DOT / 2), { fill: colors[0] })];
  return colors.map((fill, i) =>
    inked(
      boxPath({ left: x + i * RAMP_BAND, top: y - DOT / 2, width: RAMP_BAND + 1, height: DOT }),
      { fill },
    ),
  );
}

/** The legend and a caption, laid out beneath a plot of this size. */
export function footerFigure(
  entries: KeyEntry[],
  caption: string,
  plot: { width: number; height: number },
  look: Look,
): Footer {
  const measure = measurer(look.font);
  const room = plot.width - 2 * MARGIN;
  const words = (text: string, at: Pixel, color: string): Item => {
    return { type: 'text', text, at, color, size: TEXT_SIZE, anchor: 'start' };
  };
  const figure: Figure = [];
  let x = MARGIN;
  let y = plot.height + LINE * 0.7;
  for (const entry of entries) {
    const { length } = entry.colors;
    const indent = length === 0 ? 0 : Math.max(DOT, length * RAMP_BAND) + 6;
    const width = indent + measure(entry.text);
    if (x > MARGIN && x + width > MARGIN + room) [x, y] = [MARGIN, y + LINE];
    figure.push(...symbolOf(entry, [x, y]));
    wrap(entry.text, room - indent, measure).forEach((line, i) => {
      if (i > 0) y += LINE;
      figure.push(words(line, [x + indent, y], look.text));
    });
    x += width + MARGIN;
  }
  for (const line of wrap(caption, room, measure)) {
    y += LINE;
    figure.push(words(line, [MARGIN, y], look.muted));
  }
  return { figure, bottom: Math.ceil(y + LINE) };
}
