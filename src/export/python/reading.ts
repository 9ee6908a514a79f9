import { literal } from '../../core/python-literal';
import type { Reading } from '../../table/source';
import { type Source, YEAR_FIRST } from '../inputs';
import { GROUPED } from '../numerals';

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

/** The first column of a clean table, by which the script knows it. */
export const CLEAN_COLUMN = 'clusterlens_row';

/** A list with one item a line. */
export function block(items: unknown[]): string {
  return `[\n${items.map((item) => `    ${literal(item)},\n`).join('')}]`;
}

function layoutOf(reading: Reading | null): object {
  const { encoding = 'utf-8', separator = ',', headerRow = 1, sheet } = reading?.options ?? {};
  const hasLayout = reading?.format === 'text' || reading?.sheets.length;
  return {
    encoding: CODECS.get(encoding) ?? encoding,
    separator: separator === ' ' ? String.raw`\s+` : separator,
    header_row: hasLayout ? headerRow : 1,
    sheet,
  };
}

/** The function that reads the column, and those of its arguments that say something. */
function readerOf(source: Source): [name: string, options: object] {
  switch (source.type) {
    case 'category':
      return ['levels', { spellings: source.spellings, caseless: source.caseless }];
    case 'date':
      return ['days', {}];
    case 'id':
      return ['ids', { missing: source.missing }];
    case 'number': {
      const { numerals, markers, missing } = source;
      const options = {
        ...(numerals && { written: numerals }),
        ...(markers.length > 0 && { markers }),
        ...(missing.length > 0 && { missing }),
      };
      return ['numbers', options];
    }
  }
}

const READ_TABLE = String.raw`def loosely(name):
    """A name without regard to case and blanks, or to the midnight that pandas adds to a date."""
    return " ".join(str(name).split()).lower().removesuffix(" 00:00:00")


def name_columns(frame, header_row):
    """Gives a frame of bare rows its header, and drops the rows that are blank."""
    if header_row:
        frame, names = frame.iloc[1:], frame.iloc[0]
    else:
        names = [f"Column {j + 1}" for j in range(frame.shape[1])]
    filled = np.zeros(len(frame), dtype=bool)
    for j in range(frame.shape[1]):
        filled[~filled] = [str(cell).strip() != "" for cell in frame.iloc[~filled, j].fillna("")]
    return frame[filled].set_axis(list(names), axis=1)


def readings(path, sheet):
    """The table as pandas reads it: laid out as the clustered file was, and then in the usual ways."""
    suffix = path.suffix.lower()
    plain = {"header": None, "dtype": object, "keep_default_na": False}
    header_rows = dict.fromkeys([LAYOUT["header_row"], 1])
    if suffix in (".parquet", ".pq"):
        frame = pd.read_parquet(path)
        yield frame.reset_index(drop=not any(frame.index.names))
    elif suffix in (".json", ".jsonl", ".ndjson"):
        yield pd.read_json(path, lines=suffix != ".json", dtype=False, convert_dates=False, precise_float=True)
    elif suffix in (".xlsx", ".xlsm", ".xls", ".ods"):
        with pd.ExcelFile(path) as book:
            sheet = sheet or (LAYOUT["sheet"] if LAYOUT["sheet"] in book.sheet_names else 0)
            for row in header_rows:
                yield name_columns(book.parse(sheet, skiprows=max(row - 1, 0), **plain), row)
    else:
        encodings = dict.fromkeys([LAYOUT["encoding"], "utf-8-sig"])
        separators = dict.fromkeys([LAYOUT["separator"], ",", ";", "\t"])
        for encoding, sep, row in itertools.product(encodings, separators, header_rows):
            options = {"sep": sep, "encoding": encoding, "encoding_errors": "replace", "skiprows": max(row - 1, 0)}
            with contextlib.suppress(pd.errors.ParserError, pd.errors.EmptyDataError, UnicodeError):
                yield name_columns(pd.read_csv(path, skipinitialspace=sep != "\t", **options, **plain), row)


def read_exported(path):
    """A table that Clusterlens wrote, less the apostrophes that keep text from being a formula."""
    frame = pd.read_csv(path, header=None, dtype=object, keep_default_na=False, encoding="utf-8-sig")
    frame = frame.replace(r"^'(?=\s*[=+\-@][\s\S]|[\t\r])", "", regex=True)
    return frame.iloc[1:].set_axis(list(frame.iloc[0]), axis=1)


def is_exported(path):
    with open(path, "rb") as file:
        first = file.readline()
    return bool(re.match(rb"\xef\xbb\xbf(${CLEAN_COLUMN},|.*,cluster_name\b.*\r\n)", first))


def find_cells(frames, *choices):
    """From the first frame that has every column of one of the choices, the cells of each."""
    absent = None
    for frame, columns in ((frame, columns) for frame in frames for columns in choices):
        exact = {name: j for j, name in reversed(list(enumerate(frame.columns)))}
        loose = {loosely(name): j for name, j in exact.items()}
        places = {name: exact.get(name, loose.get(loosely(name))) for name in columns}
        lacking = [name for name, place in places.items() if place is None]
        if not lacking:
            return {name: frame.iloc[:, place].astype(object) for name, place in places.items()}, columns
        absent = min(absent or lacking, lacking, key=len)
    sys.exit(f"pandas finds no column {absent[0]!r} in this table. {ADVICE}" if absent else f"pandas cannot read this table. {ADVICE}")`;

const WRITTEN_NUMBER = String.raw`def written_number(cell, decimal, ignored, any, forms, clock):
    """A cell in one of the forms that the clustered table had, such as $1,200 or 12 kg."""
    text = cell.translate(dict.fromkeys(map(ord, ignored)))
    if clock and re.match(clock, text):
        parts = text.lstrip("-").replace(",", ".").split(":")
        seconds = sum(float(part) * 60**place for place, part in enumerate(reversed(parts)))
        return -seconds if text.startswith("-") else seconds
    for pattern, factor in forms:
        if re.match(pattern, text):
            numeral = re.match(any, text)[1]
            if re.match(GROUPED[decimal], numeral):
                numeral = numeral.replace("." if decimal == "," else ",", "")
            return factor * float(numeral.replace(decimal, "."))
    return float(cell)`;

const NUMBERS = String.raw`def numbers(name, cells, exported, written=None, markers=(), missing=()):
    values = None
    if not written and not missing:
        with contextlib.suppress(ValueError, TypeError):
            values = np.where(cells == "", np.nan, cells).astype(float)
    if values is None:
        values = cell_by_cell(name, cells, exported, written, missing)
    return np.where(np.isfinite(values) & ~np.isin(values, markers), values, np.nan)


def cell_by_cell(name, cells, exported, written, missing):
    """Words such as NA are missing. Digits that are no number stop the script, and are not filled."""
    texts = [cell.strip() for cell in cells.unique() if isinstance(cell, str)]
    if written and (exported or shows_decimal_point(texts)):
        written = {**written, "decimal": "."}
    known = {}
    for text in texts:
        try:
            blank = text in missing or not re.search("[0-9]", text)
            known[text] = np.nan if blank else written_number(text, **written) if written else float(text)
        except ValueError:
            sys.exit(f"The cell {text!r} in column {name!r} is not a number as the clustered table wrote them. {ADVICE}")
    return np.array([known[cell.strip()] if isinstance(cell, str) else typed_number(cell) for cell in cells])


def typed_number(cell):
    if isinstance(cell, datetime.time):
        cell = pd.Timedelta(cell.isoformat())
    return np.nan if pd.isna(cell) else cell.total_seconds() if isinstance(cell, datetime.timedelta) else float(cell)`;

const SHOWS_POINT = String.raw`def shows_decimal_point(texts):
    return not any("," in text for text in texts) and any(re.search(r"\d\.(\d\d?|\d{4,})(?!\d)", text) for text in texts)`;

const LEVELS = `def levels(_name, cells, _exported, spellings, caseless):
    """The index of each cell's level. A level that the clustered table lacked is missing."""
    key = str.lower if caseless else str
    known = {key(text): index for text, index in reversed(spellings)}
    return np.array([np.nan if pd.isna(cell) else known.get(key(str(cell).strip()), np.nan) for cell in cells], dtype=float)`;

const DAYS = `def days(name, cells, _exported):
    """Days since 1970, from dates that start with the year."""
    known = {}
    for cell in set(cells.dropna()):
        text = str(cell).strip()
        if re.match(${literal(YEAR_FIRST)}, text):
            day = datetime.datetime.strptime(re.sub("[-/]", "", text)[:8], "%Y%m%d")
            known[cell] = (day - datetime.datetime(1970, 1, 1)).days
        elif re.search("[0-9]", text):
            sys.exit(f"The cell {text!r} in column {name!r} is not a date such as 2024-01-31. {ADVICE}")
    return np.array([known.get(cell, np.nan) for cell in cells], dtype=float)`;

const IDS = `def ids(_name, cells, _exported, missing):
    return np.array([None if pd.isna(cell) or str(cell).strip().lower() in missing else cell for cell in cells], dtype=object)`;

/** The function and its arguments, as a Python tuple. */
export function readerCode(source: Source): string {
  const [name, options] = readerOf(source);
  return `(${name}, ${literal(options)})`;
}

/** A dictionary from each column's name to its reader. */
export function columnsCode(sources: Source[]): string {
  const lines = new Map(sources.map((each) => [literal(each.column), readerCode(each)]));
  return `{\n${Array.from(lines, ([name, reader]) => `    ${name}: ${reader},\n`).join('')}}`;
}

/** The constants and functions with which the script reads the cells of these columns. */
export function readingCode(sources: Source[], reading: Reading | null): string[] {
  const hasWritten = sources.some((source) => source.type === 'number' && source.numerals);
  const readers = { number: NUMBERS, category: LEVELS, date: DAYS, id: IDS };
  return [
    `# How the clustered file was laid out.\nLAYOUT = ${literal(layoutOf(reading))}`,
    READ_TABLE,
    ...(hasWritten ? [`GROUPED = ${literal(GROUPED)}`, WRITTEN_NUMBER, SHOWS_POINT] : []),
    ...new Set(sources.map(({ type }) => readers[type])),
  ];
}
