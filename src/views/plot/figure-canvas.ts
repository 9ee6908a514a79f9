import { BASELINE, DASH, type Figure, HALO_WIDTH, type Size, type TextItem } from './figure';

type Context = CanvasRenderingContext2D;

/** Sizes a canvas in device pixels, and clears it. */
export function blankContext(canvas: HTMLCanvasElement, width: number, height: number): Context {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext('2d')!;
  context.reset();
  return context;
}

function paintText(context: Context, item: TextItem, font: string): void {
  context.save();
  context.globalAlpha = 1;
  context.translate(...item.at);
  context.rotate(((item.turn ?? 0) * Math.PI) / 180);
  context.font = `${item.bold ? 600 : 400} ${item.size}px ${font}`;
  context.textAlign = item.anchor === 'middle' ? 'center' : item.anchor;
  if (item.halo) {
    context.setLineDash([]);
    context.strokeStyle = item.halo;
    context.lineWidth = HALO_WIDTH;
    context.strokeText(item.text, 0, BASELINE * item.size);
  }
  context.fillStyle = item.color;
  context.fillText(item.text, 0, BASELINE * item.size);
  context.restore();
}

function paint(context: Context, figure: Figure, font: string): void {
  for (const item of figure) {
    if (item.type === 'text') {
      paintText(context, item, font);
    } else if (item.type === 'path') {
      const path = new Path2D(item.path);
      context.globalAlpha = item.opacity ?? 1;
      if (item.fill) {
        context.fillStyle = item.fill;
        context.fill(path);
      }
      if (item.stroke) {
        context.strokeStyle = item.stroke;
        context.lineWidth = item.width ?? 1;
        context.setLineDash(item.dashed ? DASH : []);
        context.stroke(path);
      }
    } else {
      const { left, top, width, height } = item.box;
      context.save();
      context.globalAlpha = 1;
      if (item.type === 'picture') {
        context.drawImage(item.canvas, left, top, width, height);
      } else {
        context.beginPath();
        context.rect(left, top, width, height);
        context.clip();
        paint(context, item.items, font);
      }
      context.restore();
    }
  }
}

export function figureToCanvas(
  figure: Figure,
  { width, height }: Size,
  font: string,
  scale: number,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  const context = blankContext(canvas, Math.round(width * scale), Math.round(height * scale));
  context.scale(scale, scale);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  paint(context, figure, font);
  return canvas;
}
