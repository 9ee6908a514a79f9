import { vi } from 'vitest';

// Node has no canvas. Here a "PNG" is its signature, its width and its bare pixels. Real pictures are
// decoded in the browser tests.

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);

export const fakePng = (width, rgba) =>
  new Blob([SIGNATURE, Uint32Array.of(width), Uint8Array.from(rgba)]);

vi.stubGlobal('createImageBitmap', async (blob) => {
  const bytes = await blob.arrayBuffer();
  const [width] = new Uint32Array(bytes, 4, 1);
  const data = new Uint8ClampedArray(bytes.slice(8));
  return { width, height: data.length / 4 / width, data, close() {} };
});

vi.stubGlobal(
  'OffscreenCanvas',
  class {
    image;
    getContext = () => ({
      createImageData: (width, height) => ({
        width,
        data: new Uint8ClampedArray(4 * width * height),
      }),
      putImageData: (image) => (this.image = image),
      drawImage: (image) => (this.image = image),
      getImageData: () => this.image,
    });
    convertToBlob = async () => fakePng(this.image.width, this.image.data);
  },
);
