import type { ReactNode } from 'react';
import { useT } from '../../state/appearance';
import { useTakeaway } from '../../state/takeaway';
import { AssignDialog } from './AssignDialog';
import { Progress } from './Progress';
import { SqlDialog } from './SqlDialog';
import './takeaway.css';

/** What outlives the Export menu: its dialogs, and the progress of an export. */
export function TakeawayLayer(): ReactNode {
  const t = useT();
  const { dialog, task } = useTakeaway();
  return (
    <>
      {dialog === 'sql' && <SqlDialog />}
      {dialog === 'assign' && <AssignDialog />}
      {task && (
        <section className="export-progress" aria-label={t('app.export')}>
          <Progress
            label={t('takeaway.working', { title: task.title })}
            share={task.share}
            onCancel={task.cancel}
          />
        </section>
      )}
    </>
  );
}
