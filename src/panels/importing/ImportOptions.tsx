import type { ReactNode } from 'react';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { MOST_HEADER_ROWS, NAMING_DEFAULTS, type ReadingSettings } from '../../workspace/reading';
import type { Reading } from '../../table/source';
import { Checkbox } from '../controls/Checkbox';
import { type Option, Select } from '../controls/Select';
import { MarkersBox } from './MarkersBox';

const ENCODINGS = new Map<string, MessageKey>([
  ['utf-8', 'import.unicode'],
  ['windows-1252', 'import.western'],
  ['gb18030', 'import.simplified'],
  ['big5', 'import.traditional'],
  ['shift_jis', 'import.japanese'],
  ['euc-jp', 'import.japanese'],
  ['euc-kr', 'import.korean'],
  ['windows-1250', 'import.central'],
  ['windows-1251', 'import.cyrillic'],
  ['windows-1253', 'import.greek'],
  ['windows-1254', 'import.turkish'],
  ['windows-1255', 'import.hebrew'],
  ['windows-1256', 'import.arabic'],
  ['windows-1257', 'import.baltic'],
  ['windows-1258', 'import.vietnamese'],
  ['windows-874', 'import.thai'],
  ['macintosh', 'import.western'],
  ['utf-16le', 'import.unicode'],
  ['utf-16be', 'import.unicode'],
]);

const SEPARATORS = new Map<string, MessageKey>([
  [',', 'import.comma'],
  [';', 'import.semicolon'],
  ['\t', 'import.tab'],
  ['|', 'import.pipe'],
  [' ', 'import.blanks'],
]);

const HEADER_ROWS_OFFERED = 20;

interface OverrideProps {
  label: string;
  /** Null leaves it to the reader. */
  value: string | null;
  /** What the reader chose. */
  found: string | undefined;
  options: Option<string>[];
  onChange: (value: string | null) => void;
}

function Override({ label, value, found, options, onChange }: OverrideProps): ReactNode {
  const t = useT();
  const foundText =
    value === null ? (options.find(([each]) => each === found)?.[1] ?? found) : undefined;
  const automatic =
    foundText === undefined ? t('import.auto') : t('import.found', { value: foundText });
  const unlisted: Option<string>[] =
    value === null || options.some(([each]) => each === value) ? [] : [[value, value]];
  return (
    <Select
      label={label}
      value={value ?? ''}
      options={[['', automatic], ...options, ...unlisted]}
      onChange={(chosen) => onChange(chosen === '' ? null : chosen)}
    />
  );
}

interface ImportOptionsProps {
  settings: ReadingSettings;
  reading: Reading | null;
  onChange: (patch: Partial<ReadingSettings>) => void;
}

export function ImportOptions({ settings, reading, onChange }: ImportOptionsProps): ReactNode {
  const t = useT();
  const format = reading?.format ?? 'text';
  const found = reading?.options ?? {};
  const encodings = [...new Set([...ENCODINGS.keys(), settings.encoding])].map(
    (label): Option<string> => {
      const script = ENCODINGS.get(label);
      return [label, script ? t('import.encodingName', { script: t(script), label }) : label];
    },
  );
  const headerRows = Array.from(
    { length: (reading?.preview.length ?? HEADER_ROWS_OFFERED) + 1 },
    (_, row): Option<string> => [
      String(row),
      row === 0 ? t('import.noHeader') : t('import.row', { row }),
    ],
  );
  return (
    <div className="import-options">
      {format !== 'xlsx' && format !== 'parquet' && (
        <Select
          label={t('import.encoding')}
          value={settings.encoding}
          options={encodings}
          onChange={(encoding) => onChange({ encoding, type: [], naIn: [] })}
        />
      )}
      {format === 'xlsx' && (
        <Override
          label={t('import.sheet')}
          value={settings.sheet}
          found={found.sheet}
          options={
            reading?.sheets.map((sheet) => [
              sheet,
              reading.hiddenSheets.includes(sheet) ? t('import.hiddenSheet', { sheet }) : sheet,
            ]) ?? []
          }
          onChange={(sheet) =>
            onChange({ sheet, header: null, headerRows: null, ...NAMING_DEFAULTS })
          }
        />
      )}
      {format === 'text' && (
        <Override
          label={t('import.separator')}
          value={settings.separator}
          found={found.separator}
          options={[...SEPARATORS].map(([separator, name]) => [separator, t(name)])}
          onChange={(separator) => onChange({ separator, ...NAMING_DEFAULTS })}
        />
      )}
      <Override
        label={t('import.decimal')}
        value={settings.decimal}
        found={found.decimal}
        options={[
          ['.', t('import.point')],
          [',', t('import.decimalComma')],
        ]}
        onChange={(decimal) => onChange({ decimal: decimal as ReadingSettings['decimal'] })}
      />
      {(format === 'text' || format === 'xlsx') && (
        <Override
          label={t('import.header')}
          value={settings.header?.toString() ?? null}
          found={found.headerRow?.toString()}
          options={headerRows}
          onChange={(row) =>
            onChange({ header: row === null ? null : Number(row), ...NAMING_DEFAULTS })
          }
        />
      )}
      {(format === 'text' || format === 'xlsx') && found.headerRow !== 0 && (
        <Override
          label={t('import.headerRows')}
          value={settings.headerRows?.toString() ?? null}
          found={found.headerRows?.toString()}
          options={Array.from({ length: MOST_HEADER_ROWS }, (_, i) => [`${i + 1}`, `${i + 1}`])}
          onChange={(rows) =>
            onChange({ headerRows: rows === null ? null : Number(rows), ...NAMING_DEFAULTS })
          }
        />
      )}
      <MarkersBox
        label={t('import.markers')}
        markers={settings.na}
        onChange={(na) => onChange({ na })}
      />
      {settings.reader && (
        <Checkbox
          label={t('import.firstRelease')}
          checked
          onChange={() => onChange({ reader: null })}
        />
      )}
    </div>
  );
}
