import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Segmented } from '../panels/controls/Segmented';
import { useT } from '../workspace/appearance';
import { useVisit, useWork, useWorkspace } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { SCREENS } from '../workspace/state';

export function ScreenSwitch(): ReactNode {
  const t = useT();
  const { chooseScreen } = useWorkspace();
  const inLesson = useStore(useVisit(), ({ lesson }) => lesson !== null);
  // Explore opens on the finished result, which would give a lesson's answers away.
  const screens = SCREENS.filter((screen) => !inLesson || screen !== 'explore');
  return (
    <div className="screen-switch">
      <Segmented
        label={t('screen.label')}
        value={useWork(screenOf)}
        options={screens.map((screen) => [screen, t(`screen.${screen}`)])}
        onChange={chooseScreen}
      />
    </div>
  );
}
