import { sum } from 'd3-array';
import type { Figure, Size } from './figure';
import { figureToCanvas } from './figure-canvas';
import { figureToSvg } from './figure-svg';
import { sameItems } from './memo';

/** SVG keeps text sharp and findable, but more items than this are too slow to replace per frame. */
const MOST_SVG_ITEMS = 250;

/** A long path counts as several items. */
function countOf(figure: Figure): number {
  return sum(figure, (item) => {
    if (item.type === 'clip') return countOf(item.items);
    return item.type === 'path' ? Math.max(1, item.path.length / 400) : 1;
  });
}

/** Shows one figure after another in an element. */
export class FigureLayer {
  private markup: string | null = '';
  private shown: unknown[] = [];

  constructor(private readonly element: HTMLElement) {}

  show(figure: Figure, size: Size, font: string): void {
    if (sameItems(this.shown, [figure, size])) return;
    this.shown = [figure, size];
    if (countOf(figure) > MOST_SVG_ITEMS) {
      const old = this.element.querySelector('canvas') ?? undefined;
      const canvas = figureToCanvas(figure, size, font, devicePixelRatio, old);
      if (!old) this.element.replaceChildren(canvas);
      this.markup = null;
      return;
    }
    const markup = figureToSvg(figure, size, font);
    if (markup !== this.markup) this.element.innerHTML = markup;
    this.markup = markup;
  }
}
