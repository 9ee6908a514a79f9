import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { plotIsTheData } from '../../workspace/plot-actions';
import { startsByHand } from '../../workspace/settings';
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

function usePrompt(): MessageKey | null {
  const settings = useWork((state) => state.settings);
  const clickable = useWork(plotIsTheData);
  const stopped = useWork(
    ({ busy, result, data }) => !busy && !result && data !== null && !data.whyEmpty,
  );
  if (settings.data === 'drawn' && settings.points.length === 0) return 'prompt.draw';
  if (startsByHand(settings) && clickable) return 'prompt.placeCenters';
  if (startsByHand(settings)) return settings.start.length === 0 ? 'prompt.typeCenters' : null;
  return stopped ? 'prompt.stopped' : null;
}

/** What the plot is waiting for: work in progress, or the user. */
export function PlotStatus(): ReactNode {
  const { cancelWork } = useWorkspace();
  const t = useT();
  const prompt = usePrompt();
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
