import { BASELINE, DASH, type Figure, HALO_WIDTH, type Item, rounded, type Size } from './figure';

type Attributes = Record<string, string | number | undefined>;

/** XML allows no control characters or noncharacters, even escaped. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, content = ''): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) markup += ` ${key}="${escaped(String(value))}"`;
  }
  return `${markup}>${content}</${name}>`;
}

function markupOf(item: Item): string {
  switch (item.type) {
    case 'path':
      return element('path', {
        d: item.path,
        fill: item.fill ?? 'none',
        stroke: item.stroke,
        'stroke-width': item.width,
        'stroke-dasharray': item.dashed ? DASH.join(' ') : undefined,
        opacity: item.opacity,
      });
    case 'text': {
      const [x, y] = item.at.map(rounded);
      const attributes = {
        x,
        y: rounded(y + BASELINE * item.size),
        transform: item.turn ? `rotate(${rounded(item.turn)} ${x} ${y})` : undefined,
        fill: item.color,
        stroke: item.halo,
        'stroke-width': item.halo && HALO_WIDTH,
        'paint-order': item.halo && 'stroke',
        'font-size': item.size,
        'font-weight': item.bold ? 600 : undefined,
        'text-anchor': item.anchor,
      };
      return element('text', attributes, escaped(item.text));
    }
    case 'picture': {
      const { left: x, top: y, width, height } = item.box;
      const { href, svg } = item;
      if (svg) return element('g', { transform: `translate(${x} ${y})` }, svg);
      return element('image', { x, y, width, height, preserveAspectRatio: 'none', href });
    }
    case 'clip': {
      const { left: x, top: y, width, height } = item.box;
      const viewBox = `${x} ${y} ${width} ${height}`;
      return element('svg', { x, y, width, height, viewBox }, item.items.map(markupOf).join(''));
    }
  }
}

/** `above` is SVG markup to lay over the figure. */
export function figureToSvg(
  figure: Figure,
  { width, height }: Size,
  font: string,
  above = '',
): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': font,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
  };
  return element('svg', attributes, figure.map(markupOf).join('') + above);
}

function dataUrlOf(canvas: HTMLCanvasElement): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    // Unlike toDataURL, this does not hold up the page.
    canvas.toBlob((blob) => reader.readAsDataURL(blob ?? new Blob()));
  });
}

export function withPicturesEmbedded(figure: Figure): Promise<Figure> {
  return Promise.all(
    figure.map(async (item) => {
      if (item.type === 'picture' && !item.svg)
        return { ...item, href: await dataUrlOf(item.canvas) };
      return item.type === 'clip'
        ? { ...item, items: await withPicturesEmbedded(item.items) }
        : item;
    }),
  );
}
