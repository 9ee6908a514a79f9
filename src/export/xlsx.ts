import { strToU8, Zip, ZipDeflate } from 'fflate';
import { Problem } from '../core/problem';
import type { SheetWriter } from './sheet';

// Written here because the libraries at hand hold a whole sheet in memory, cannot be cancelled,
// and compress it in a blob: worker, which the content security policy forbids.

/** Excel's own limits. */
const MOST = { rows: 1_048_575, columns: 16_384, characters: 32_767 };
/** A ZIP file without the 64-bit extension holds less than 4 GiB, and a character takes up to 3 bytes. */
const MOST_XML = 2 ** 32 / 3;
const CHARACTERS_PER_PART = 1 << 18;
const DAY_MS = 86_400_000;
/** Excel counts days from here, and is right only from March 1900. */
const [EPOCH, FIRST_DAY] = [Date.parse('1899-12-30'), Date.parse('1900-03-01')];
const Style = { header: 1, percent: 2, date: 3 };

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

function relations(...targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], i) => `<Relationship Id="r${i}" Type="${RELATION}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
  '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
  'xl/_rels/workbook.xml.rels': relations(
    ['worksheet', 'worksheets/sheet1.xml'],
    ['styles', 'styles.xml'],
  ),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATION}">
<sheets><sheet name="Clusters" sheetId="1" r:id="r0"/></sheets></workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
<numFmts><numFmt numFmtId="164" formatCode="General\\%"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

const SHEET_START = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="16" defaultRowHeight="15"/><sheetData>`;

/** XML cannot hold most control characters, so a workbook spells them as `_x001F_`. */
function escaped(text: string): string {
  return text
    .replace(/[&<>\r]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(
      /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\ufffe\uffff]/giu,
      (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
}

function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** Streams one sheet into a workbook. A field is a cell's XML after its address. */
export class XlsxWriter implements SheetWriter {
  private readonly parts: Blob[] = [];
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.parts.push(new Blob([bytes]));
  });
  private readonly sheet: ZipDeflate;
  private readonly letters: string[];
  private xml = XML + SHEET_START;
  private rows = 0;
  private written = 0;

  constructor(header: string[], rows: number) {
    if (rows > MOST.rows || header.length > MOST.columns)
      throw new Problem('export.xlsx.size', MOST);
    for (const [path, xml] of Object.entries(FIXED_PARTS)) {
      this.open(path).push(strToU8(XML + xml), true);
    }
    this.sheet = this.open('xl/worksheets/sheet1.xml');
    this.letters = header.map((_, index) => columnLetters(index));
    this.add(header.map((name) => ` s="${Style.header}"${this.text(name)}`));
  }

  text(text: string): string {
    if (text.length > MOST.characters) throw new Problem('export.xlsx.longCell', MOST);
    return text && ` t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is>`;
  }

  number(value: number, written = ''): string {
    return `${written.includes('%') ? ` s="${Style.percent}"` : ''}><v>${value}</v>`;
  }

  date(text: string): string {
    const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
    // `Date.parse` turns 30 February into a day of March.
    const real = time >= FIRST_DAY && new Date(time).toISOString().startsWith(text);
    return real ? ` s="${Style.date}"><v>${(time - EPOCH) / DAY_MS}</v>` : this.text(text);
  }

  add(fields: string[]): void {
    const row = ++this.rows;
    const cells = fields.map((field, j) => field && `<c r="${this.letters[j]}${row}"${field}</c>`);
    this.xml += `<row r="${row}">${cells.join('')}</row>`;
    if (this.xml.length < CHARACTERS_PER_PART) return;
    this.written += this.xml.length;
    if (this.written > MOST_XML) throw new Problem('export.xlsx.tooLarge');
    this.sheet.push(strToU8(this.xml));
    this.xml = '';
  }

  finish(): Blob {
    this.sheet.push(strToU8(`${this.xml}</sheetData></worksheet>`), true);
    this.zip.end();
    return new Blob(this.parts, { type: `${TYPE}.sheet` });
  }

  private open(path: string): ZipDeflate {
    const file = new ZipDeflate(path, { level: 2 });
    this.zip.add(file);
    return file;
  }
}
