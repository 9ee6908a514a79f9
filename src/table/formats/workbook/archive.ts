import { unzipSync } from 'fflate';
import { checkBytes } from '../../limits';

/** A zip whose parts are unpacked when asked for. Their names match in any letter case. */
export class Archive {
  private readonly sizes = new Map<string, number>();

  constructor(readonly bytes: Uint8Array) {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => !this.sizes.set(keyOf(name), originalSize),
    });
  }

  has(path: string): boolean {
    return this.sizes.has(keyOf(path));
  }

  sizeOf(path: string): number {
    return this.sizes.get(keyOf(path)) ?? 0;
  }

  /** Sizes come from the archive's directory, so a refusal unpacks nothing. */
  checkSize(): void {
    const parts = [...this.sizes].filter(([name]) => /\.(?:xml|bin)$/.test(name));
    checkBytes(
      parts.reduce((sum, [, size]) => sum + size, 0),
      'table.unpacksTooLarge',
    );
  }

  read(path: string): Uint8Array | undefined {
    const filter = ({ name }: { name: string }): boolean => keyOf(name) === keyOf(path);
    return Object.values(unzipSync(this.bytes, { filter }))[0];
  }
}

const keyOf = (path: string): string => path.replaceAll('\\', '/').toLowerCase();
