import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork } from '../../workspace/context';
import { AssignDialog } from './AssignDialog';
import { Progress } from './Progress';
import { SqlDialog } from './SqlDialog';
import './export.css';

/** What outlives the Export menu: its dialogs, and the progress of an export. */
export function ExportLayer(): ReactNode {
  const t = useT();
  const dialog = useWork((state) => state.exportDialog);
  const task = useWork((state) => state.exporting);
  return (
    <>
      {dialog === 'sql' && <SqlDialog />}
      {dialog === 'assign' && <AssignDialog />}
      {task && (
        <section className="export-progress" aria-label={t('app.export')}>
          <Progress
            label={t('export.working', { title: task.title })}
            share={task.share}
            onCancel={task.cancel}
          />
        </section>
      )}
    </>
  );
}
