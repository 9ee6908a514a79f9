import type { ReactNode } from 'react';
import type { Message, MessageKey } from '../../messages/message';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { change } from '../../workspace/inputs';
import { useUi } from '../../workspace/ui';
import { Button } from '../controls/Button';
import { setColumnType } from './column-actions';

type Remedy = [label: MessageKey, apply: (notice: Message) => void];

const openImportPanel = (): void =>
  useUi.setState({ importing: useAnalysis.getState().table?.source?.file ?? null });

const BOTH_READINGS: Remedy[] = [
  ['import.usePoint', () => change({ decimal: '.' })],
  ['import.useComma', () => change({ decimal: ',' })],
];
const LEAVE_OUT: Remedy[] = [['import.drop', () => change({ missing: 'drop' })]];

const REMEDIES: Partial<Record<MessageKey, Remedy[]>> = {
  'table.undecodable': [['import.chooseEncoding', openImportPanel]],
  'table.otherSheets': [['import.chooseSheet', openImportPanel]],
  'table.ambiguousPoint': BOTH_READINGS,
  'table.ambiguousComma': BOTH_READINGS,
  'table.numericHeader': [['import.asData', () => change({ header: 0 })]],
  'table.mixedColumn': [
    ['import.asNumbers', ({ params }) => setColumnType(params?.column as string, 'number')],
  ],
  'features.dropped': [['import.fill', () => change({ missing: 'median' })]],
  'features.filled': LEAVE_OUT,
  'features.filledLevels': LEAVE_OUT,
  'features.omitted': [['import.restoreRows', () => change({ omit: [] })]],
};

/** The buttons that act on a notice about the table, if it has any. */
export function NoticeRemedy({ notice }: { notice: Message }): ReactNode {
  const t = useT();
  return REMEDIES[notice.key]?.map(([label, apply]) => (
    <Button key={label} look="link" onClick={() => apply(notice)}>
      {t(label)}
    </Button>
  ));
}
