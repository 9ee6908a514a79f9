import { Pin, PinOff, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { RunRecord } from '../../workspace/state';
import { workOnScreen } from '../../workspace/works';
import { settingsOfRun } from '../../workspace/pin';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { useJob } from '../controls/use-job';
import './compare.css';
import { formatScore } from './format-score';
import { runCaption } from './run-caption';
import { UnfinishedNote } from './UnfinishedNote';
import { useCurrentRun } from './use-current-run';

const SCORES = ['k', 'noise', 'sse', 'silhouette', 'ariLabels', 'iterations', 'time'] as const;

interface RunLineProps {
  name: string;
  run: RunRecord;
  other: RunRecord | null;
  stale?: boolean;
}

function RunLine({ name, run, other, stale = false }: RunLineProps): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const { result, data } = run;
  const dataId = useWork((state) => state.data?.id);
  const job = useJob(dataId ? `${result.id} ${dataId}` : null, (signal) =>
    ask(
      'compare',
      'runScores',
      { runId: result.id, dataId: dataId! },
      { signal, background: true },
    ),
  );
  const scores = job.stale ? null : job.value;
  const pending = job.stale ? '…' : '–';
  const clustered = result.sizes.reduce((sum, size) => sum + size, 0);
  return (
    <tr className="compare-answer" data-stale={stale}>
      <th scope="row">
        <strong>{name}</strong> {runCaption(run, other, t)}
      </th>
      <td>{formatNumber(result.k)}</td>
      <td>{formatPercent(1 - clustered / data.rows)}</td>
      <td>{formatNumber(result.k > 0 ? result.sse : NaN)}</td>
      <td>
        {scores ? formatScore(scores.silhouette) : pending}
        {scores?.sampled && (
          <div className="hint">{t('curve.sample', { size: scores.sampleSize })}</div>
        )}
      </td>
      <td>{scores ? formatScore(scores.ari) : pending}</td>
      <td>{formatNumber(result.iterations ?? NaN)}</td>
      <td>{t('compare.ms', { ms: Number(result.ms.toPrecision(2)) })}</td>
    </tr>
  );
}

function Agreement({ pinned, current }: { pinned: RunRecord; current: RunRecord }): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const ids: [string, string] = [pinned.result.id, current.result.id];
  const { value, stale } = useJob(ids.join(), (signal) =>
    ask('compare', 'runsAgree', ids, { signal }),
  );
  if (!value) return null;
  const hasNoise = [pinned, current].some(
    ({ result, data }) => result.sizes.reduce((sum, size) => sum + size, 0) < data.rows,
  );
  const sameRows = value.rows === pinned.data.rows && value.rows === current.data.rows;
  return (
    <div className="compare-answer" data-stale={stale}>
      <p role="status">
        {t('compare.ariBetween')} <strong>{formatScore(value.ari)}</strong>{' '}
        <span className="hint compare-scale">{t('compare.ariScale')}</span>
      </p>
      <p className="hint">
        {!value.sameSpace && t('compare.otherSpace')}{' '}
        {!sameRows && t('compare.sharedRows', { rows: value.rows })}{' '}
        {pinned.settings.metric !== current.settings.metric && t('compare.otherMetric')}{' '}
        {hasNoise && t('compare.noiseLeftOut')}
      </p>
    </div>
  );
}

export function CompareRuns(): ReactNode {
  const { change, pinRun, unpin } = useWorkspace();
  const t = useT();
  const pinned = useWork((state) => state.pinnedRun);
  const setAside = useWork(
    (state) => !state.busy && !state.pinnedRun && Boolean(workOnScreen(state)?.pinned),
  );
  const current = useCurrentRun();
  const fitting = useWork(({ activity }) => activity !== null && activity.phase !== 'choosing');
  const same = pinned !== null && pinned.result.key === current?.result.key;
  return (
    <div className="stack compare-runs">
      <div className="row wrap">
        <Button icon={Pin} look={pinned ? 'plain' : 'primary'} disabled={!current} onClick={pinRun}>
          {t(pinned ? 'compare.pinInstead' : 'compare.pin')}
        </Button>
        {pinned && (
          <>
            <Button icon={Undo2} onClick={() => change(settingsOfRun(pinned), 'end')}>
              {t('compare.return')}
            </Button>
            <Button icon={PinOff} onClick={unpin}>
              {t('compare.unpin')}
            </Button>
          </>
        )}
        {!pinned && <p className="hint">{t(current ? 'compare.pinHow' : 'compare.noResult')}</p>}
        <UnfinishedNote />
      </div>
      {setAside && (
        <ul className="compare-lost">
          <Notice text={t('compare.pinSetAside')} />
        </ul>
      )}
      {(current ?? pinned) && (
        <div className="table-scroll" role="group" aria-label={t('compare.scores')} tabIndex={0}>
          <table className="data-table">
            <thead>
              <tr>
                <th scope="col">{t('compare.run')}</th>
                {SCORES.map((name) => (
                  <th key={name} scope="col">
                    {t(`compare.score.${name}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {current && (
                <RunLine name={t('compare.current')} run={current} other={pinned} stale={fitting} />
              )}
              {pinned && <RunLine name={t('compare.pinned')} run={pinned} other={current} />}
            </tbody>
          </table>
        </div>
      )}
      {same && <p className="hint">{t('compare.nowChange')}</p>}
      {pinned && current && !same && <Agreement pinned={pinned} current={current} />}
    </div>
  );
}
