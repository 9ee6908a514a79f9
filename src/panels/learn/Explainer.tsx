import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { measureOf } from '../../methods/kmeans/wording';
import { methodOf } from '../../methods/settings';
import { message } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { IconButton } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { Distances } from './Distances';
import { WorkedLine } from './WorkedLine';
import './texts';
import './explainer.css';

function Pseudocode({ kind }: { kind: string | undefined }): ReactNode {
  const t = useT();
  const wanted = useWork(({ settings }) => settings);
  const settings = useWork(({ result }) => result?.settings) ?? wanted;
  const { metric, init } = settings;
  const words = {
    start: message(`init.${init}`),
    metric: message(`metric.${metric}`),
    middle: message(`kmeans.middle.${metric}`),
    measure: measureOf(metric),
  };
  return (
    <ol className="pseudocode">
      {methodOf(settings.algo)
        .pseudocode(settings)
        .map(([depth, text, ...kinds], index) => (
          <li key={index} aria-current={kind && kinds.includes(kind) ? 'step' : undefined}>
            <span style={{ paddingLeft: `${depth * 0.9}rem` }}>{t(text, words)}</span>
          </li>
        ))}
    </ol>
  );
}

/** The current method's pseudocode, and its running line done with the step's own numbers. */
export function Explainer(): ReactNode {
  const { ask, arrange } = useWorkspace();
  const t = useT();
  const result = useWork((state) => (state.preview ? null : state.result));
  const algo = useWork(({ settings }) => result?.settings.algo ?? settings.algo);
  const step = useWork((state) => state.step);
  const focus = useWork(({ focusRow }) => focusRow);
  const { value: account, stale } = useJob(result && `${result.id} ${step} ${focus}`, (signal) =>
    ask('learn', 'explainStep', { runId: result!.id, step, focus }, { signal, background: true }),
  );
  const units = message(account?.scaled ? 'learn.units.scaled' : 'learn.units.data');
  return (
    <section className="explainer" aria-label={t('learn.code')}>
      <div className="panel-head">
        <h2>{t(`algo.${algo}`)}</h2>
        <IconButton
          className="small"
          icon={X}
          label={t('learn.hideCode')}
          onClick={() => arrange({ explaining: false })}
        />
      </div>
      <div className="explainer-body" role="group" aria-label={t(`algo.${algo}`)} tabIndex={0}>
        <Pseudocode kind={result?.steps[step]?.kind} />
        {!result && <p className="hint">{t('learn.noRun')}</p>}
        {result && account && (
          <div className={stale ? 'step-account outdated' : 'step-account'} aria-busy={stale}>
            {account.working && <WorkedLine working={account.working} />}
            {account.table ? (
              <Distances table={account.table} metric={result.settings.metric} units={units} />
            ) : (
              <p className="hint">
                {t('learn.unitsNote', { units })} {t('learn.pickHint')}
              </p>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
