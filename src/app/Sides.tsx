import type { ReactNode } from 'react';
import { ChooseKPanel, Tree } from '../panels/choose-k/ChooseKPanel';
import { KControl } from '../panels/choose-k/KControl';
import { lazyPart } from '../panels/controls/lazy-part';
import { DataPanel } from '../panels/data/DataPanel';
import { MethodPanel } from '../panels/method/MethodPanel';
import { ParamControl } from '../panels/method/ParamControls';
import { useWork } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { startsByHand } from '../workspace/settings';

const LessonPanel = lazyPart(async () => (await import('../panels/learn/LessonPanel')).LessonPanel);

export function Controls({ inLesson }: { inLesson: boolean }): ReactNode {
  const presenting = useWork(screenOf) === 'present';
  return (
    <div className="side controls">
      {inLesson && <LessonPanel />}
      {presenting ? (
        <Tree />
      ) : (
        <>
          <DataPanel />
          <MethodPanel />
        </>
      )}
    </div>
  );
}

export function Evidence(): ReactNode {
  const screen = useWork(screenOf);
  const byHand = useWork(({ settings }) => startsByHand(settings));
  return (
    <div className="side evidence">
      {screen === 'present' ? (
        <>
          <KControl />
          {byHand && <ParamControl name="start" />}
        </>
      ) : (
        <ChooseKPanel brief={screen === 'explore'} />
      )}
    </div>
  );
}
