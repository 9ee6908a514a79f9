import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useVisit, useWorkspace } from '../../workspace/context';
import { Button, IconButton } from '../controls/Button';
import './compare.css';
import { PredictedCluster } from './PredictedCluster';
import { useMidRun } from './UnfinishedNote';
import { usePrediction } from './use-prediction';

/** Answers a click on top of the plot. Opening the Predict tab instead would move the plot. */
export function PickCard(): ReactNode {
  const { clearPick, arrange } = useWorkspace();
  const t = useT();
  const { value, stale } = usePrediction();
  const { embed } = useVisit();
  const midRun = useMidRun();
  if (!value) return null;
  return (
    <div className="pick-card compare-answer" data-stale={stale}>
      <PredictedCluster row={value.row} cluster={value.cluster} />
      {midRun && <span className="hint">{t('compare.atTheEnd')}</span>}
      {!embed && (
        <Button look="link" onClick={() => arrange({ tab: 'predict' })}>
          {t('compare.why')}
        </Button>
      )}
      <IconButton className="small" icon={X} label={t('compare.clearPoint')} onClick={clearPick} />
    </div>
  );
}
