import { applyPalette, GIFEncoder, quantize } from 'gifenc';

export interface GifFrame {
  rgba: Uint8ClampedArray;
  width: number;
  height: number;
  delayMs: number;
  first: boolean;
  last: boolean;
}

/** One frame's part of a looping GIF, with a palette of its own. The parts in order are the file. */
export function gifPart({ rgba, width, height, delayMs, first, last }: GifFrame): Blob {
  const palette = quantize(rgba, 256);
  const encoder = GIFEncoder({ auto: false });
  if (first) encoder.writeHeader();
  encoder.writeFrame(applyPalette(rgba, palette), width, height, {
    palette,
    delay: delayMs,
    first,
  });
  if (last) encoder.finish();
  return new Blob([encoder.bytes()]);
}
