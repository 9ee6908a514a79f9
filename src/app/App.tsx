import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import { lazyPart } from '../panels/controls/lazy-part';
import { Details } from '../panels/details/Details';
import { PlotArea } from '../panels/plot/PlotArea';
import { useWork, useWorkspace, useVisit, WorkspaceContext } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { Alerts } from './Alerts';
import { DropZone } from './DropZone';
import { Header } from './Header';
import { Controls, Evidence } from './Sides';

/** Read before the address bar is given the settings. */
const PLAIN_VISIT =
  [...new URLSearchParams(location.search).keys()].every((name) => name === 'lang') &&
  !location.hash;

const ImportDialog = lazyPart(
  async () => (await import('../panels/importing/ImportDialog')).ImportDialog,
);
const OfferOfLatest = lazyPart(
  async () => (await import('../panels/workspace/ResumeOffer')).OfferOfLatest,
);

function Workbench({ inLesson }: { inLesson: boolean }): ReactNode {
  const { embed } = useVisit();
  const { getState, subscribe } = useWorkspace();
  const importing = useWork((state) => state.importing !== null);
  const screen = useWork(screenOf);
  const untouched = useWork(({ past, future }) => past.length + future.length === 0);
  const offersLatest = PLAIN_VISIT && untouched && !inLesson;
  // Scripts read `aria-busy` straight after a change, so it cannot wait for a render.
  const followBusy = useCallback(
    (main: HTMLElement) => {
      const update = (): void => main.setAttribute('aria-busy', String(getState().busy));
      update();
      return subscribe(update);
    },
    [getState, subscribe],
  );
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
      <main ref={followBusy} className={`workbench ${screen} ${inLesson ? 'in-lesson' : ''}`}>
        <Controls inLesson={inLesson} />
        <PlotArea />
        <Evidence />
        <Details />
        {offersLatest && <OfferOfLatest />}
        <Alerts />
        <DropZone />
      </main>
      {importing && <ImportDialog />}
    </>
  );
}

export function App(): ReactNode {
  const visit = useVisit();
  const { workspace, lesson } = useStore(visit);
  const inLesson = lesson !== null;
  return (
    <WorkspaceContext value={workspace}>
      {!visit.embed && <Header />}
      {/* Nothing that a component remembers passes from one workspace to the other. */}
      <Workbench key={String(inLesson)} inLesson={inLesson} />
    </WorkspaceContext>
  );
}
