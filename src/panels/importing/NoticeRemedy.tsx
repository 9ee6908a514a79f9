import type { ReactNode } from 'react';
import type { Message, MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { Button } from '../controls/Button';
import { setColumnType } from './column-actions';

type Remedy = [label: MessageKey, apply: (workspace: Workspace, notice: Message) => void];

const openImportPanel = ({ arrange, getState }: Workspace): void =>
  arrange({ importing: getState().table?.source?.file ?? null });

const BOTH_READINGS: Remedy[] = [
  ['import.usePoint', ({ change }) => change({ decimal: '.' })],
  ['import.useComma', ({ change }) => change({ decimal: ',' })],
];

const REMEDIES: Partial<Record<MessageKey, Remedy[]>> = {
  'table.undecodable': [['import.chooseEncoding', openImportPanel]],
  'table.otherSheets': [['import.chooseSheet', openImportPanel]],
  'table.ambiguousPoint': BOTH_READINGS,
  'table.ambiguousComma': BOTH_READINGS,
  'table.numericHeader': [['import.asData', ({ change }) => change({ header: 0 })]],
  'table.mixedColumn': [
    [
      'import.asNumbers',
      (workspace, { params }) => setColumnType(workspace, params?.column as string, 'number'),
    ],
  ],
};

/** The buttons that act on a notice about the table, if it has any. */
export function NoticeRemedy({ notice }: { notice: Message }): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  return REMEDIES[notice.key]?.map(([label, apply]) => (
    <Button key={label} look="link" onClick={() => apply(workspace, notice)}>
      {t(label)}
    </Button>
  ));
}
