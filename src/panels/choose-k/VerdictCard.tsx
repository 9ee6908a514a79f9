import type { ReactNode } from 'react';
import type { Verdict } from '../../choose/sweep-result';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { settingsFor } from '../../workspace/following';
import { takesK } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { useCurrentK } from './KControl';
import { SegmentTable } from './SegmentTable';

function Offers({ verdict }: { verdict: Verdict }): ReactNode {
  const { change, chooseK } = useWorkspace();
  const t = useT();
  const k = useCurrentK();
  const algo = useSetting('algo');
  const kApplies = useWork(({ settings }) => takesK(settings));
  const { method, recommended, offered, runnerUp, extendTo } = verdict;
  const otherMethod = recommended > 1 && method.algo !== algo;
  return (
    <div className="row wrap">
      {otherMethod && (
        <Button onClick={() => change({ ...settingsFor(method), k: offered })}>
          {t('verdict.useMethod', { method: t(`algo.${method.algo}`), k: offered })}
        </Button>
      )}
      {[...new Set([offered, runnerUp])].map(
        (value) =>
          value !== null &&
          kApplies &&
          value !== k && (
            <Button key={value} onClick={() => chooseK(value)}>
              {t('chooseK.use', { k: value })}
            </Button>
          ),
      )}
      {extendTo !== null && (
        <Button onClick={() => change({ kMax: extendTo })}>
          {t('chooseK.extend', { k: extendTo })}
        </Button>
      )}
    </div>
  );
}

/** A `brief` card leaves out the table of segments. */
export function VerdictCard({ brief }: { brief: boolean }): ReactNode {
  const t = useT();
  const verdict = useWork(({ sweep }) => sweep?.verdict);
  const progress = useWork(({ sweep }) => sweep?.progress ?? 0);
  const busy = useWork((state) => state.busy);
  const kMax = useSetting('kMax');
  const ofUmap = useWork(({ data }) => data?.reduction?.name === 'umap');
  if (!verdict) {
    return (
      <div className="verdict">
        <p className="hint">{busy ? t('chooseK.working', { kMax }) : t('chooseK.noData')}</p>
        {busy && <progress aria-label={t('phase.choosing')} value={progress} />}
      </div>
    );
  }
  const { recommended, confidence, sentences, segmentations } = verdict;
  return (
    <div className="verdict" role="group" aria-label={t('chooseK.verdict')}>
      <div className="verdict-head">
        <strong>
          {recommended === 1
            ? t('chooseK.noStructure')
            : t('chooseK.recommended', { k: recommended })}
        </strong>
        <span className={`confidence ${confidence}`}>{t(`confidence.${confidence}`)}</span>
      </div>
      <p>{sentences.map((sentence) => t(sentence)).join(' ')}</p>
      {ofUmap && <p className="hint">{t('reduce.umapVerdict')}</p>}
      {!brief && segmentations.length > 0 && <SegmentTable segmentations={segmentations} />}
      <Offers verdict={verdict} />
    </div>
  );
}
