import type { Figure, Size } from './figure';
import { figureToCanvas } from './figure-canvas';
import { figureToSvg } from './figure-svg';

/** SVG keeps text sharp and findable, but more items than this are too slow to replace per frame. */
const MOST_SVG_ITEMS = 250;

function countOf(figure: Figure): number {
  return figure.reduce((sum, item) => sum + (item.type === 'clip' ? countOf(item.items) : 1), 0);
}

/** Shows one figure after another in an element. */
export class FigureLayer {
  private markup: string | null = '';

  constructor(private readonly element: HTMLElement) {}

  show(figure: Figure, size: Size, font: string): void {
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
