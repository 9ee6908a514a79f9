import { strFromU8 } from 'fflate';
import type { Archive } from './archive';
import { type Shown, shownAs } from './number-formats';
import type { OpenSheet, Range, Sheet } from './sheet';
import { columnOf, rowsOf, type Shared, unescaped } from './xlsx-rows';
import { attributesOf, elementsIn, isTrue, readXml } from './xml';

/** A sheet's XML is never this long without cells. */
const LONGEST_EMPTY = 1 << 16;
const TAIL_BYTES = 1 << 16;

interface Relation {
  id: string;
  /** The last word of its type, such as `worksheet`. */
  kind: string;
  path: string;
}

function relationsOf(archive: Archive, path: string): Relation[] {
  const listing = archive.read(path.replace(/[^/]*$/, '_rels/$&.rels'));
  return attributesOf(elementsIn(listing), 'Relationship').map(
    ({ Id = '', Type = '', Target = '' }) => ({
      id: Id,
      kind: Type.slice(Type.lastIndexOf('/') + 1),
      path: decodeURI(new URL(Target, `file:///${path}`).pathname.slice(1)),
    }),
  );
}

/** Rich text comes in runs. Japanese text may carry its pronunciation, which is left out. */
function stringsIn(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  let [text, inText, inPhonetics] = ['', false, false];
  readXml(xml, {
    open(name) {
      if (name === 'rPh') inPhonetics = true;
      inText = name === 't' && !inPhonetics;
    },
    text(part) {
      if (inText) text += part;
    },
    close(name) {
      inText = false;
      if (name === 'rPh') inPhonetics = false;
      if (name !== 'si') return;
      strings.push(unescaped(text));
      text = '';
    },
  });
  return strings;
}

function formatsIn(xml: Uint8Array | undefined): Shown[] {
  const elements = elementsIn(xml);
  const split = elements.findIndex(({ name }) => name === 'cellXfs');
  const codes = new Map(
    attributesOf(elements.slice(0, split), 'numFmt').map((each) => [
      each.numFmtId,
      each.formatCode,
    ]),
  );
  return attributesOf(elements.slice(split), 'xf').map(({ numFmtId }) =>
    shownAs(Number(numFmtId), codes.get(numFmtId)),
  );
}

function rangeOf(ref = ''): Range {
  const [from, to = from] = ref.split(':');
  const rowOf = (address: string): number => Number(address.replace(/\D/g, '')) - 1;
  return {
    startRow: rowOf(from),
    startCol: columnOf(from),
    endRow: rowOf(to),
    endCol: columnOf(to),
  };
}

/** Merged cells are listed after the rows, and have to be known before them. */
function mergesIn(xml: Uint8Array): Range[] {
  let tail = '';
  for (
    let length = TAIL_BYTES;
    !/sheetData\s*\/?>/.test(tail) && length < 4 * xml.length + TAIL_BYTES;
    length *= 4
  ) {
    tail = strFromU8(xml.subarray(Math.max(0, xml.length - length)));
  }
  return [...tail.matchAll(/<(?:\w+:)?mergeCell\s+ref=["']([\w:]+)/g)].map(([, ref]) =>
    rangeOf(ref),
  );
}

function openSheet(archive: Archive, path: string, shared: Shared): OpenSheet {
  const xml = archive.read(path);
  if (!xml) throw new RangeError('No such sheet');
  const totalsRows = relationsOf(archive, path)
    .filter(({ kind }) => kind === 'table')
    .flatMap((table) => attributesOf(elementsIn(archive.read(table.path)), 'table'))
    .filter(({ totalsRowCount }) => Number(totalsRowCount) > 0)
    .map(({ ref }) => rangeOf(ref).endRow + 1);
  return {
    merges: mergesIn(xml),
    totalsRows,
    batches: (findings) => rowsOf(xml, shared, findings),
  };
}

/** A sheet is unpacked only when it is opened, and parsed a piece at a time. */
export function xlsxSheets(archive: Archive, path: string): Sheet[] {
  const book = elementsIn(archive.read(path));
  const relations = relationsOf(archive, path);
  const part = (wanted: string): Uint8Array | undefined =>
    archive.read(relations.find(({ kind }) => kind === wanted)?.path ?? `xl/${wanted}.xml`);
  const shared: Shared = {
    strings: stringsIn(part('sharedStrings')),
    formats: formatsIn(part('styles')),
    system: attributesOf(book, 'workbookPr').some(({ date1904 }) => isTrue(date1904)) ? 1904 : 1900,
  };
  return attributesOf(book, 'sheet').flatMap(({ name = '', state = 'visible', id }): Sheet[] => {
    const relation = relations.find((each) => each.id === id);
    // Another kind of sheet holds only a chart.
    if (relation?.kind !== 'worksheet') return [];
    const isEmpty = (): boolean =>
      archive.sizeOf(relation.path) < LONGEST_EMPTY &&
      !elementsIn(archive.read(relation.path)).some(
        (each) => each.name === 'v' || each.name === 't',
      );
    const open = (): OpenSheet => openSheet(archive, relation.path, shared);
    return [{ name: unescaped(name), hidden: state !== 'visible', isEmpty, open }];
  });
}
