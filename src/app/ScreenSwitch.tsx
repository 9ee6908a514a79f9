import type { MouseEvent, ReactNode } from 'react';
import { useStore } from 'zustand';
import { Segmented } from '../panels/controls/Segmented';
import { useT } from '../workspace/appearance';
import { useVisit, useWork, useWorkspace } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { SCREENS } from '../workspace/state';

/** After a click, the arrow keys should step through the run and not through the arrangements. */
function leaveKeysToPlayback({ detail, target }: MouseEvent): void {
  if (detail > 0) (target as HTMLElement).blur();
}

export function ScreenSwitch(): ReactNode {
  const t = useT();
  const { chooseScreen } = useWorkspace();
  const inLesson = useStore(useVisit(), ({ lesson }) => lesson !== null);
  // Explore opens on the finished result, which would give a lesson's answers away.
  const screens = SCREENS.filter((screen) => !inLesson || screen !== 'explore');
  return (
    <div className="screen-switch" onClickCapture={leaveKeysToPlayback}>
      <Segmented
        label={t('screen.label')}
        value={useWork(screenOf)}
        options={screens.map((screen) => [screen, t(`screen.${screen}`)])}
        onChange={chooseScreen}
      />
    </div>
  );
}
