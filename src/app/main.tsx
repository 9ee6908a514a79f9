import './tokens.css';
import './base.css';
import '../panels/controls/controls.css';
import '../panels/controls/overlays.css';
import './layout.css';
import '../panels/plot/plot-area.css';
import '../panels/choose-k/choose-k.css';
import '../panels/details/details.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { handleTimelineKey } from '../panels/plot/timeline-keys';
import { applyAddress, followInAddress } from '../workspace/address';
import { openCommandFile } from '../workspace/command-file';
import { startPipeline } from '../workspace/pipeline';
import { startUndo } from '../workspace/undo';
import { startKeeping } from '../workspace/storage/tab';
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
