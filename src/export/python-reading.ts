import type { MessageKey } from '../messages/message';
import { MissingMarkers } from '../table/cells/missing';
import type { Reading } from '../table/source';
import type { Table } from '../table/table';
import { rowsFileName } from './file-names';

/** Repairs that the reader made and the script does not repeat. */
const REPAIRS: MessageKey[] = [
  'table.commentRows',
  'table.repeatedHeaders',
  'table.footerRows',
  'table.longRows',
  'table.unitsRow',
];

/** Where Python's name for an encoding differs from the web's, or its table is smaller. */
const CODECS = new Map([
  ['utf-8', 'utf-8-sig'],
  ['gbk', 'gb18030'],
  ['big5', 'big5hkscs'],
  ['shift_jis', 'cp932'],
  ['euc-kr', 'cp949'],
  ['windows-874', 'cp874'],
  ['iso-8859-8-i', 'iso-8859-8'],
  ['x-mac-cyrillic', 'mac-cyrillic'],
]);

/** A Python literal. JSON's strings and numbers are also Python's. */
export function literal(
  value: string | number | boolean | null | undefined | (string | number)[],
): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value === null || value === undefined ? 'None' : JSON.stringify(value);
}

/** Whether the script's plain reading finds the same rows and columns in the file as the app did. */
function readsPlainly({ columns, notices }: Table, { format, options, preview }: Reading): boolean {
  if (format === 'json' || notices.some(({ key }) => REPAIRS.includes(key))) return false;
  if (columns.some(({ name }) => name.endsWith('[0]'))) return false;
  if (!options.headerRow) {
    const first = preview.find((row) => row.some((cell) => cell.trim() !== ''));
    return Boolean(first?.[0].trim()) && !notices.some(({ key }) => key === 'table.titleRows');
  }
  const header = preview[options.headerRow - 1];
  return columns.every(({ name, named }, j) => {
    const written = (header[j] ?? '').trim().replace(/\s+/g, ' ');
    return named ? name === written || name.startsWith(`${written} (`) : written === '';
  });
}

/** The file that the script reads unless it is given another. */
export function pythonInput(table: Table, reading: Reading | null): string {
  return reading && readsPlainly(table, reading) ? table.name : rowsFileName(table.name);
}

function readRows({ format, options }: Reading): string {
  const { encoding = 'utf-8', separator = ',', sheet } = options;
  if (format === 'parquet') {
    return `frame = pd.read_parquet(path).reset_index()
    return [list(frame.columns), *frame.astype(object).fillna("").map(str).values.tolist()]`;
  }
  if (format === 'xlsx') {
    return `frame = pd.read_excel(path, sheet_name=${literal(sheet ?? 0)}, header=None, dtype=str, keep_default_na=False)
    return frame.values.tolist()`;
  }
  const lines =
    separator === ' ' ? String.raw`(line.strip().replace("\t", " ") for line in file)` : 'file';
  return `with open(path, encoding=${literal(CODECS.get(encoding) ?? encoding)}, errors="replace", newline="") as file:
        return list(csv.reader(${lines}, delimiter=${literal(separator)}, skipinitialspace=True))`;
}

/** The part of the script that defines `cells`, a frame of texts, and `numbers`, which parses a column. */
export function readingCode(table: Table, reading: Reading | null): string {
  const { headerRow, decimal = '.', missingMarkers, separator } = reading?.options ?? {};
  const own = reading && readsPlainly(table, reading) ? reading : null;
  const ownFile = own
    ? `def read_own_rows():
    ${readRows(own)}


with open(path, "rb") as file:
    exported = re.match(rb"\\xef\\xbb\\xbf.*,cluster_name( \\(\\d+\\))?\\r\\n", file.readline(1 << 20))
if exported:
    rows, header_row, decimal = read_exported_rows(), 1, "."
else:
    rows, header_row, decimal = read_own_rows(), ${literal(headerRow)}, ${literal(decimal)}`
    : 'exported = True\nrows, header_row, decimal = read_exported_rows(), 1, "."';
  const alignedTabs =
    own && separator === '\t'
      ? `
# Extra tabs only line the columns up.
rows = [[cell for cell in row if cell] if any(row[${table.columns.length}:]) else row for row in rows]`
      : '';

  return String.raw`path = sys.argv[1] if len(sys.argv) > 1 else ${literal(pythonInput(table, reading))}
csv.field_size_limit(2**31 - 1)


def read_exported_rows():
    """The rows that Clusterlens exports, less the apostrophes that keep text from being a formula."""
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [[re.sub(r"^'(?=\s*[=+\-@].|[\t\r])", "", cell) for cell in row] for row in csv.reader(file)]


${ownFile}${alignedTabs}

header = rows[header_row - 1] if header_row else []
body = [row for row in rows[header_row:] if exported or any(cell.strip() for cell in row)]
cells = pd.DataFrame(body, dtype=object).fillna("")
names = []
for position in range(cells.shape[1]):
    written = header[position].lstrip("\ufeff") if position < len(header) else ""
    name = stem = " ".join(written.split()) or f"Column {position + 1}"
    copy = 1
    while name in names or (copy > 1 and name in header):
        copy += 1
        name = f"{stem} ({copy})"
    names.append(name)
cells.columns = names


def texts(column):
    if column not in cells:
        sys.exit(f"{path} has no column {column!r}. Run this on the rows exported from Clusterlens.")
    return cells[column].str.strip(" \t\r\n\xa0\ufeff")


def number(text, mark):
    """Reads 1,234.5 or 1.234,5, with any currency or percent sign, and (12) as -12."""
    text = re.sub(r"[\s'’%$€£¥₹元]|USD|EUR|GBP", "", text).replace("−", "-")
    text = re.sub(r"^\((.*)\)$", r"-\1", text)
    grouping = "," if mark == "." else r"\."
    text = re.sub(rf"(?<=\d){grouping}(?=\d{{3}}(?!\d)|\d\d,\d)", "", text)
    if not re.fullmatch(rf"[-+]?(\d+[{mark}]?\d*|[{mark}]\d+)([eE][-+]?\d+)?", text):
        return np.nan
    return float(text.replace(",", "."))


def parsed(written):
    if decimal == ".":
        with contextlib.suppress(ValueError):
            return written.replace("", "nan").astype(float)
    values = written.map(lambda text: number(text, decimal)).astype(float)
    if values.isna().mean() < 0.25:
        return values
    # One column may use the other decimal mark.
    other = written.map(lambda text: number(text, ".,".replace(decimal, ""))).astype(float)
    return other if other.count() > values.count() else values


def numbers(column):
    values = parsed(texts(column))
    missing_markers = ${literal(new MissingMarkers(missingMarkers, decimal).numbers)}
    return values.where(np.isfinite(values) & ~values.isin(missing_markers))`;
}
