import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useKeeping } from '../../workspace/storage/tab';
import { Button } from '../controls/Button';
import { startResuming, titleOf, useSavedWork } from './saved-work';

export function ResumeOffer(): ReactNode {
  const t = useT();
  const heldBack = useKeeping((keeping) => keeping.heldBack);
  const saved = useSavedWork() ?? [];
  const work = saved.find(({ id }) => id === heldBack) ?? saved.at(0);
  if (!work) return null;
  const name = titleOf(work, t);
  return (
    <>
      {work.id === heldBack && <p role="alert">{t('workspace.heldBack', { name })}</p>}
      <Button look="quiet" icon={History} onClick={() => startResuming(work)}>
        {t('workspace.resumeNamed', { name })}
      </Button>
    </>
  );
}
