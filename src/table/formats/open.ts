import { Problem } from '../../core/problem';
import type { MessageKey } from '../../messages/message';
import type { Extent, Grid } from '../grid';
import { checkBytes } from '../limits';
import type { ReadOptions, SourceFile } from '../source';
import { openText } from './text';

/* oxlint-disable no-control-regex */
const ZIP = /^PK(?:\x03\x04|\x05\x06)/;
const PARQUET = /^PAR1[\0-\x1f]/;
const OLD_OFFICE = /^\xd0\xcf\x11\xe0/;
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;
const REFUSED: [signature: RegExp, problem: MessageKey][] = [
  [/^%PDF-/, 'table.document'],
  [/^(?:GIF8[79]a|II\*\0|MM\0\*|\0.{3}ftyp)/s, 'table.image'],
  [/^(?:\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd)/, 'table.archive'],
  [/^PARE[^ -~\t\r\n]/, 'table.encrypted'],
  [/^(?:SQLite format 3\0|ARROW1\0|\x93NUMPY|\x89HDF|\$FL[23]@|<stata_dta>)/, 'table.otherData'],
];
/* oxlint-enable no-control-regex */

/** By content first. The name only tells apart what the first bytes cannot. */
export async function openGrid(
  file: SourceFile,
  options: ReadOptions,
  extent: Extent,
): Promise<Grid> {
  const { bytes } = file;
  checkBytes(bytes.size, 'table.tooLarge');
  const start = await bytes
    .slice(0, 16)
    .arrayBuffer()
    .catch(() => {
      throw new Problem('table.unreachable');
    });
  const signature = String.fromCharCode(...new Uint8Array(start));

  if (ZIP.test(signature)) return (await import('./workbook/open')).openZip(bytes, options);
  if (PARQUET.test(signature))
    return (await import('./parquet')).openParquet(bytes, extent, options.firstRelease);
  if (OLD_OFFICE.test(signature)) {
    return (await import('./workbook/open')).openOldOffice(file, options);
  }
  if (PICTURE.test(signature)) return (await import('./picture')).openPicture(bytes, extent);
  const refused = REFUSED.find(([pattern]) => pattern.test(signature));
  if (refused) throw new Problem(refused[1]);
  return openText(file, options, extent);
}
