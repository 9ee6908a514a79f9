import './tokens.css';
import './base.css';
import '../panels/controls/controls.css';
import '../panels/controls/overlays.css';
import './layout.css';
import '../panels/stage/stage.css';
import '../panels/choose-k/choose-k.css';
import '../panels/details/details.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { handleTimelineKey } from '../panels/stage/timeline-keys';
import { applyAddress, followInAddress } from '../state/address';
import { openCommandFile } from '../state/command-file';
import { startPipeline } from '../state/pipeline';
import { startUndo } from '../state/undo';
import { startKeeping } from '../state/workspace/tab';
import { App } from './App';
import { prepareForOffline } from './offline';

async function start(): Promise<void> {
  await applyAddress();
  startPipeline();
  followInAddress();
  startKeeping();
  startUndo();
  openCommandFile();
  if (import.meta.env.PROD) prepareForOffline();
  addEventListener('keydown', handleTimelineKey);
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

void start();
