import type { ColumnMetaData, DataReader, PageHeader, SchemaTree } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import { deltaBinaryUnpack } from 'hyparquet/src/delta.js';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { getMaxDefinitionLevel, getMaxRepetitionLevel } from 'hyparquet/src/schema.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import crc32 from 'crc-32';

// hyparquet trusts a page. Given a damaged one it can loop for ever, or read on into the next
// section and return wrong values. So each page's structure is checked before it is decoded.

function insist(condition: unknown): asserts condition {
  if (!condition) throw new RangeError('Damaged page');
}

const isCount = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 0 && value <= most;
const bitsFor = (value: number): number => 32 - Math.clz32(value);

function readerOf(bytes: Uint8Array): DataReader {
  return { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
}

/** Decodes run-length and bit-packed values, which must all lie within `bytes`. */
function runsIn(bytes: Uint8Array, width: number, count: number, highest: number): Uint32Array {
  const reader = readerOf(bytes);
  for (let seen = 0; seen < count;) {
    const header = readVarInt(reader);
    const [length, packed] = [header >>> 1, header & 1];
    insist(length > 0 && (packed || length <= count - seen));
    // Some writers leave the padding off the last group of eight.
    const needed = packed ? Math.min(length * 8, count - seen) : 1;
    insist(reader.offset + Math.ceil((needed * width) / 8) <= bytes.length);
    reader.offset += packed ? length * width : Math.ceil(width / 8);
    seen += packed ? length * 8 : length;
  }
  const values = new Uint32Array(count);
  if (width > 0) readRleBitPackedHybrid(readerOf(bytes), width, values, bytes.length);
  for (let i = 0; i < count; i++) insist(values[i] <= highest);
  return values;
}

/** A section that begins with its length, and what follows it. */
function section(bytes: Uint8Array): [Uint8Array, Uint8Array] {
  const end = 4 + readerOf(bytes).view.getUint32(0, true);
  insist(end <= bytes.length);
  return [bytes.subarray(4, end), bytes.subarray(end)];
}

/** Each text may share a start with the one before, and the rest of it lies within the page. */
function checkLengths(bytes: Uint8Array, count: number, hasPrefixes: boolean): void {
  const reader = readerOf(bytes);
  const [prefixes, suffixes] = [new Int32Array(count), new Int32Array(count)];
  if (hasPrefixes) deltaBinaryUnpack(reader, count, prefixes);
  deltaBinaryUnpack(reader, count, suffixes);
  for (let i = 0, previous = 0; i < count; i++) {
    insist(isCount(prefixes[i], previous) && isCount(suffixes[i], bytes.length - reader.offset));
    reader.offset += suffixes[i];
    previous = prefixes[i] + suffixes[i];
  }
}

function checkValues(bytes: Uint8Array, count: number, encoding: string, chunk: Chunk): void {
  const reader = readerOf(bytes);
  if (count === 0) return;
  if (encoding.endsWith('_DICTIONARY')) {
    insist(bytes[0] <= 32 && chunk.dictionary > 0);
    if (bytes[0] > 0 || chunk.dictionary > 1)
      runsIn(bytes.subarray(1), bytes[0], count, chunk.dictionary - 1);
  } else if (encoding === 'RLE') runsIn(section(bytes)[0], 1, count, 1);
  else if (encoding.startsWith('DELTA_')) {
    const [block, miniblocks, total] = [0, 1, 2].map(() => readVarInt(reader));
    insist(block > 0 && miniblocks > 0 && block % miniblocks === 0 && total === count);
    if (encoding !== 'DELTA_BINARY_PACKED')
      checkLengths(bytes, count, encoding === 'DELTA_BYTE_ARRAY');
  } else if (encoding === 'PLAIN' && chunk.type === 'BYTE_ARRAY') {
    for (let i = 0; i < count; i++) reader.offset += 4 + reader.view.getUint32(reader.offset, true);
    // fastparquet pads its pages with zeros.
    insist(reader.offset <= bytes.length && bytes.subarray(reader.offset).every((byte) => !byte));
  }
}

interface Chunk extends Pick<ColumnMetaData, 'type' | 'codec'> {
  repetition: number;
  definition: number;
  /** Entries in its dictionary. */
  dictionary: number;
  /** Values and nulls that its pages may still hold. */
  left: number;
  nulls: number;
}

function fitsIn(bytes: Uint8Array, size: number, codec: Chunk['codec']): boolean {
  try {
    decompressPage(bytes, size, codec, compressors);
    return true;
  } catch {
    return false;
  }
}

function unpack(bytes: Uint8Array, size: number, { codec }: Chunk): Uint8Array {
  if (size === 0) return new Uint8Array();
  const page = decompressPage(bytes, size, codec, compressors);
  // The decoder pads a page that comes out short with zeros. A whole one needs all its room.
  if (codec === 'LZ4_RAW' && page[size - 1] === 0) {
    insist(!fitsIn(bytes, size - 1, codec));
  }
  if (codec === 'GZIP') {
    // The last stream ends with the checksum and the length of what it holds.
    const { view } = readerOf(bytes.subarray(-8));
    const length = view.getUint32(4, true);
    insist(length > 0 && view.getInt32(0, true) === crc32.buf(page.subarray(-length)));
  }
  return page;
}

function checkPage(header: PageHeader, stored: Uint8Array, chunk: Chunk): void {
  const { data_page_header: first, data_page_header_v2: second } = header;
  const size = header.uncompressed_page_size;
  if (header.type === 'DICTIONARY_PAGE') {
    chunk.dictionary = header.dictionary_page_header?.num_values ?? NaN;
    insist(isCount(chunk.dictionary, 8 * size));
    checkValues(unpack(stored, size, chunk), chunk.dictionary, 'PLAIN', chunk);
    return;
  }
  const page = header.type === 'DATA_PAGE' ? first : second;
  insist(page && isCount(page.num_values, chunk.left) && page.encoding);
  const none = new Uint8Array();
  let [repetitions, definitions, values]: Uint8Array[] = [none, none, none];
  if (page === second) {
    const middle = second.repetition_levels_byte_length;
    const end = middle + second.definition_levels_byte_length;
    insist(isCount(middle, end) && isCount(end, stored.length));
    [repetitions, definitions] = [stored.subarray(0, middle), stored.subarray(middle, end)];
    values = second.is_compressed
      ? unpack(stored.subarray(end), size - end, chunk)
      : stored.subarray(end);
  } else {
    values = unpack(stored, size, chunk);
    if (chunk.repetition > 0) [repetitions, values] = section(values);
    if (chunk.definition > 0) [definitions, values] = section(values);
  }
  const levels = (bytes: Uint8Array, most: number): Uint32Array =>
    runsIn(bytes, bitsFor(most), most > 0 ? page.num_values : 0, most);
  levels(repetitions, chunk.repetition);
  const defined = levels(definitions, chunk.definition);
  let nulls = 0;
  for (let i = 0; i < defined.length; i++) if (defined[i] < chunk.definition) nulls++;
  checkValues(values, page.num_values - nulls, page.encoding, chunk);
  chunk.left -= page.num_values;
  chunk.nulls += nulls;
}

/** Throws unless a column's pages in one row group are sound, as far as its first `rows`. */
export function checkChunk(
  bytes: Uint8Array,
  { type, codec, num_values: count, statistics }: ColumnMetaData,
  path: SchemaTree[],
  rows: number,
): void {
  const [repetition, definition] = [getMaxRepetitionLevel(path), getMaxDefinitionLevel(path)];
  const chunk = {
    type,
    codec,
    repetition,
    definition,
    dictionary: 0,
    left: Number(count),
    nulls: 0,
  };
  const flat = path.length === 2 && repetition === 0;
  const reader = readerOf(bytes);
  while (chunk.left > (flat ? Math.max(0, Number(count) - rows) : 0)) {
    const header = parquetHeader(reader);
    insist(isCount(header.compressed_page_size, bytes.length - reader.offset));
    insist(isCount(header.uncompressed_page_size, 2 ** 31));
    const stored = bytes.subarray(reader.offset, (reader.offset += header.compressed_page_size));
    insist(header.crc === undefined || header.crc === crc32.buf(stored));
    checkPage(header, stored, chunk);
  }
  // Writers agree on what counts as null only in a flat column.
  const nulls = flat && chunk.left === 0 ? statistics?.null_count : undefined;
  insist(nulls === undefined || nulls <= 0 || Number(nulls) === chunk.nulls);
}
