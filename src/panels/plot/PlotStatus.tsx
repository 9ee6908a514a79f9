import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { plotIsTheData } from '../../workspace/plot-actions';
import { startsByHand } from '../../workspace/settings';
import type { WorkspaceState } from '../../workspace/state';
import { Button } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { FILE_INPUT_ID } from '../data/OpenFileButton';

const OfferForLink = lazyPart(async () => (await import('../workspace/ResumeOffer')).OfferForLink);

export function WaitingForFile(): ReactNode {
  const { chooseSource } = useWorkspace();
  const t = useT();
  return (
    <div className="empty-state">
      <FileUp aria-hidden />
      <h2>{t('waiting.title')}</h2>
      <p>{t('waiting.formats')}</p>
      <div className="row wrap">
        <Button look="primary" onClick={() => document.getElementById(FILE_INPUT_ID)?.click()}>
          {t('waiting.choose')}
        </Button>
        <Button onClick={() => chooseSource('penguins')}>{t('waiting.sample')}</Button>
      </div>
      <OfferForLink />
    </div>
  );
}

/** It asks only for what the view and the tool in hand can do. */
function promptOf(state: WorkspaceState): MessageKey | null {
  const { settings, projection, tool, tab, busy, result, data } = state;
  if (settings.data === 'drawn' && settings.points.length === 0) {
    if (projection?.view === '3d') return 'prompt.drawIn2d';
    return tool === 'brush' ? 'prompt.draw' : 'prompt.takeBrush';
  }
  if (!startsByHand(settings)) {
    return !busy && !result && data !== null && !data.whyEmpty ? 'prompt.stopped' : null;
  }
  const unplaced = settings.start.length === 0;
  if (!plotIsTheData(state)) {
    const fitsPlane = data?.features.length === 2 && projection?.view === '3d';
    return unplaced ? (fitsPlane ? 'prompt.placeIn2d' : 'prompt.typeCenters') : null;
  }
  if (tab === 'predict') return null;
  if (tool === 'pan' || tool === 'zoom') return 'prompt.placeCenters';
  return unplaced ? 'prompt.takeHand' : null;
}

/** What the plot is waiting for: work in progress, or the user. */
export function PlotStatus(): ReactNode {
  const { cancelWork } = useWorkspace();
  const t = useT();
  const prompt = useWork(promptOf);
  const activity = useWork((state) => state.activity);
  const clustered = useWork(({ result }) => result !== null);
  const sweepShare = useWork(({ sweep }) => sweep?.progress);
  const choosing = activity?.phase === 'choosing';
  if (activity && !(choosing && (clustered || prompt))) {
    const label = t(`phase.${activity.phase}`);
    return (
      <div className="plot-status working">
        {label}
        <progress
          aria-label={label}
          value={(choosing ? sweepShare : activity.share) ?? undefined}
        />
        <Button look="link" onClick={cancelWork}>
          {t('action.cancel')}
        </Button>
      </div>
    );
  }
  return prompt && <p className="plot-status prompt">{t(prompt)}</p>;
}
