import type { ReactNode } from 'react';
import { type Message, message, type MessageKey } from '../../messages/message';
import type { Reading } from '../../table/source';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Settings } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { withType } from './column-actions';

/** A button's label, and the settings that it changes. Without them it opens the import dialog. */
type Remedy = [label: Message, change?: Partial<Settings>];

/** The most rows that get a button each. The import dialog lists any number. */
const MOST_ROW_BUTTONS = 3;

function restoring(key: MessageKey, { skipped }: Reading, { keep }: Settings): Remedy[] {
  const rows = skipped.filter(
    ({ row, reason }) => key === `table.${reason}` && !keep.includes(row),
  );
  if (rows.length > MOST_ROW_BUTTONS) return [[message('import.chooseRows')]];
  return rows.map(({ row }) => [
    message(rows.length > 1 ? 'import.putBackRow' : 'import.putBack', { row }),
    { keep: [...keep, row] },
  ]);
}

function remediesFor(
  { key, params = {} }: Message,
  reading: Reading,
  settings: Settings,
): Remedy[] {
  const column = params.column as string;
  const asNumbers = (label: MessageKey): Remedy[] => [
    [message(label, params), { type: withType(settings.type, column, 'number') }],
  ];
  const reads = (number: unknown, decimal: Settings['decimal']): Remedy => [
    message('import.readAs', { value: params.value, number: number as number }),
    { decimal },
  ];
  switch (key) {
    case 'table.undecodable':
      return [
        ...reading.encodings.map(({ encoding, text }): Remedy => [
          message('import.inEncoding', { encoding, text }),
          { encoding },
        ]),
        [message('import.chooseEncoding')],
      ];
    case 'table.otherSheets':
      return [[message('import.chooseSheet')]];
    case 'table.ambiguousPoint':
    case 'table.ambiguousComma':
      return [reads(params.withPoint, '.'), reads(params.withComma, ',')];
    case 'table.numericHeader':
      return [[message('import.asData'), { header: 0 }]];
    case 'table.mixedColumn':
    case 'table.codes':
      return asNumbers('import.asNumbers');
    case 'table.mixedUnits':
      return asNumbers('import.inUnit');
    case 'table.timesOfDay':
      return asNumbers('import.asDuration');
    case 'table.naKept':
      return [[message('import.naMissing'), { naIn: [...settings.naIn, [column, 'NA']] }]];
    default:
      return restoring(key, reading, settings);
  }
}

/** The buttons that act on a notice about the table, if it has any. */
export function NoticeRemedy({ notice }: { notice: Message }): ReactNode {
  const t = useT();
  const { change, arrange } = useWorkspace();
  const source = useWork(({ table }) => table?.source);
  const settings = useWork((state) => state.settings);
  if (!source) return null;
  return remediesFor(notice, source.reading, settings).map(([label, patch], index) => (
    <Button
      key={index}
      look="link"
      onClick={() => (patch ? change(patch) : arrange({ importing: source.file }))}
    >
      {t(label)}
    </Button>
  ));
}
