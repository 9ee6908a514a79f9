import './tokens.css';
import './base.css';
import '../panels/controls/controls.css';
import '../panels/controls/overlays.css';
import './layout.css';
import '../panels/plot/plot-area.css';
import '../panels/choose-k/choose-k.css';
import '../panels/details/details.css';
import './scrolling.css';
import './screens.css';
import './narrow.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LookProvider } from '../panels/plot/look';
import { handleTimelineKey } from '../panels/plot/timeline-keys';
import { createClient } from '../workers/client';
import { preferredLanguage, setLanguage, useAppearance } from '../workspace/appearance';
import { VisitContext } from '../workspace/context';
import { readLink } from '../workspace/link';
import { createVisit } from '../workspace/visit';
import { createClaims } from '../workspace/storage/claims';
import { onForgotten } from '../workspace/storage/other-tabs';
import { createWorkspace } from '../workspace/workspace';
import { followInAddress, openAddress } from './address';
import { App } from './App';
import { openCommandFile } from './command-file';
import { keepFocus } from './keep-focus';
import { prepareForOffline } from './offline';
import { listenForUndo } from './undo-events';

async function start(): Promise<void> {
  const link = readLink(location.search + location.hash);
  await setLanguage(link.lang ?? preferredLanguage());
  const own = createWorkspace(
    createClient(),
    useAppearance,
    link.embed ? undefined : createClaims(),
  );
  const visit = createVisit(own, () => createWorkspace(createClient(), useAppearance), link.embed);
  await openAddress(own, link);
  if (link.lesson && !link.embed) visit.startLesson(link.lesson, link);
  openCommandFile(own);
  followInAddress(visit);
  onForgotten(own.markForgotten);
  listenForUndo(visit);
  keepFocus();
  addEventListener('keydown', (event) => handleTimelineKey(visit.getState().workspace, event));
  if (import.meta.env.PROD) void prepareForOffline(own);
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <VisitContext value={visit}>
        <LookProvider>
          <App />
        </LookProvider>
      </VisitContext>
    </StrictMode>,
  );
}

void start();
