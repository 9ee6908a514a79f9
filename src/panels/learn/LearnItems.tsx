import type { ReactNode } from 'react';
import { message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useVisit } from '../../workspace/context';
import { LESSON_IDS } from '../../workspace/lesson-ids';
import { MenuAction, MenuDivider } from '../controls/MenuPopover';
import './texts';

export function LearnItems(): ReactNode {
  const { arrange } = useWorkspace();
  const t = useT();
  const { startLesson } = useVisit();
  // These tabs put a second plot where the pseudocode goes.
  const covered = useWork(({ tab }) => tab === 'labels' || tab === 'compare');
  const showing = useWork(({ explaining }) => explaining) && !covered;
  return (
    <>
      <MenuAction
        label={t(showing ? 'learn.hideCode' : 'learn.showCode')}
        note={t('learn.codeNote')}
        onAction={() => arrange({ explaining: !showing, ...(covered && { tab: null }) })}
      />
      <MenuDivider />
      {LESSON_IDS.map((id, index) => (
        <MenuAction
          key={id}
          label={t('learn.numbered', { number: index + 1, title: message(`lesson.${id}.title`) })}
          note={t(`lesson.${id}.note`)}
          onAction={() => startLesson(id)}
        />
      ))}
    </>
  );
}
