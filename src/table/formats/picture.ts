import { Problem } from '../../core/problem';
import { message } from '../../messages/message';
import { type Batch, type Cell, type Extent, type Grid, inBatches } from '../grid';
import { CHANNELS } from '../table';

const MOST_PIXELS = 1_000_000;
const HEAD_ROWS = 1000;

type Size = { width: number; height: number };

/** The same shape, with at most a million pixels. */
export function fittedSize({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  const side = (length: number): number => Math.max(1, Math.floor(length * scale));
  return { width: side(width), height: side(height) };
}

const written = ({ width, height }: Size): string => `${width} × ${height}`;

/** A row for each pixel. A wholly transparent pixel has no colour, so its cells are missing. */
export async function openPicture(bytes: Blob, extent: Extent): Promise<Grid> {
  const bitmap = await createImageBitmap(bytes).catch(() => {
    throw new Problem('picture.damaged');
  });
  const size = fittedSize(bitmap);
  const { width, height } = size;
  const [from, to] = [written(bitmap), written(size)];
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const rgba = context.getImageData(0, 0, width, height).data;

  const cellsAt = (at: number): Cell[] =>
    rgba[at + 3] === 0 ? ['NA', 'NA', 'NA'] : [rgba[at], rgba[at + 1], rgba[at + 2]];
  const rows = Math.min(width * height, extent === 'head' ? HEAD_ROWS : Infinity);
  function* batches(): Generator<Batch> {
    yield { rows: [CHANNELS], share: 0 };
    yield* inBatches(rows, CHANNELS.length, (pixel) => cellsAt(4 * pixel));
  }
  return {
    format: 'picture',
    options: {},
    records: true,
    declarations: new Map(CHANNELS.map((_, index) => [index, { type: 'number' }])),
    picture: { width, height, rgba },
    notices: from === to ? [] : [message('picture.scaled', { from, to })],
    batches,
  };
}
