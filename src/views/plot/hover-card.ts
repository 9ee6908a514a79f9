import type { RowCard } from '../plot-props';
import { clamp, type Pixel, type Size } from './figure';

const GAP = 14;
const EDGE = 4;

function textElement(tag: string, text: string): HTMLElement {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** Fills the card, and puts it beside the point on the side that has room. */
export function showCard(
  element: HTMLElement,
  { title, lines }: RowCard,
  color: string,
  [x, y]: Pixel,
  plot: Size,
): void {
  const list = document.createElement('dl');
  for (const [label, value] of lines)
    list.append(textElement('dt', label), textElement('dd', value));
  element.replaceChildren(textElement('strong', title), list);
  element.style.setProperty('--swatch', color);
  element.hidden = false;

  const { offsetWidth: width, offsetHeight: height } = element;
  const left = x + GAP + width + EDGE <= plot.width ? x + GAP : x - GAP - width;
  const top = y + GAP + height + EDGE <= plot.height ? y + GAP : y - GAP - height;
  const inside = (value: number, room: number): number =>
    Math.round(clamp(value, EDGE, room - EDGE));
  element.style.translate = `${inside(left, plot.width - width)}px ${inside(top, plot.height - height)}px`;
}
