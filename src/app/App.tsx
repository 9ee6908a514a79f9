import type { ReactNode } from 'react';
import { ChooseKPanel } from '../panels/choose-k/ChooseKPanel';
import { lazyPart } from '../panels/controls/lazy-part';
import { DataPanel } from '../panels/data/DataPanel';
import { Details } from '../panels/details/Details';
import { MethodPanel } from '../panels/method/MethodPanel';
import { PlotArea } from '../panels/plot/PlotArea';
import { useAnalysis } from '../workspace/analysis';
import { useUi } from '../workspace/ui';
import { Alerts } from './Alerts';
import { DropZone } from './DropZone';
import { Header } from './Header';

const ImportDialog = lazyPart(
  async () => (await import('../panels/importing/ImportDialog')).ImportDialog,
);
const LessonPanel = lazyPart(async () => (await import('../panels/learn/LessonPanel')).LessonPanel);

/** Scripts read `aria-busy` straight after a change, so it cannot wait for a render. */
function followBusy(main: HTMLElement): () => void {
  const update = (): void => main.setAttribute('aria-busy', String(useAnalysis.getState().busy));
  update();
  return useAnalysis.subscribe(update);
}

export function App(): ReactNode {
  const embed = useUi((ui) => ui.embed);
  const importing = useUi((ui) => ui.importing !== null);
  const inLesson = useUi((ui) => ui.lesson !== null);
  if (embed) {
    return (
      <main ref={followBusy} className="embedded">
        <h1 className="unseen">Clusterlens</h1>
        <PlotArea />
        <Alerts />
      </main>
    );
  }
  return (
    <>
      <Header />
      <main ref={followBusy} className={inLesson ? 'workbench in-lesson' : 'workbench'}>
        <div className="side controls">
          {inLesson && <LessonPanel />}
          <DataPanel />
          <MethodPanel />
        </div>
        <PlotArea />
        <div className="side evidence">
          <ChooseKPanel />
        </div>
        <Details />
        <Alerts />
        <DropZone />
      </main>
      {importing && <ImportDialog />}
    </>
  );
}
