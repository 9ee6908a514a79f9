import type { CSSProperties, ReactNode } from 'react';
import type { LabelSummary } from '../../metrics/label-summary';
import { NOISE } from '../../methods/run';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useClusterName } from '../../workspace/context';
import { Select } from '../controls/Select';
import { useJob } from '../controls/use-job';
import { Tag } from './ClusterTag';
import './compare.css';
import { formatScore } from './format-score';
import { SelectMismatches } from './SelectMismatches';
import { UnfinishedNote } from './UnfinishedNote';

function LabelSelect(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const columns = useWork(({ table }) => table?.columns) ?? [];
  return (
    <Select
      layout="inline"
      label={t('compare.labelColumn')}
      value={useWork(({ data }) => data?.resolved.label ?? '')}
      options={[
        ['', t('compare.noLabel')],
        ...columns.map(({ name }): [string, string] => [name, name]),
      ]}
      onChange={(label) => change({ label })}
    />
  );
}

function Scores({ summary }: { summary: LabelSummary }): ReactNode {
  const t = useT();
  return (
    <dl className="label-scores">
      {(['accuracy', 'accuracyBefore', 'ari', 'nmi'] as const).map((name) => (
        <div key={name} title={t(`compare.${name}Note`)}>
          <dt>{t(`compare.${name}`)}</dt>
          <dd>
            {name === 'accuracy' && !summary.optimal && '≥ '}
            {formatScore(summary[name])}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The counts per label and the confusion matrix, which share their lines. */
function Matrix({ summary }: { summary: LabelSummary }): ReactNode {
  const t = useT();
  const nameOf = useClusterName();
  const identities = useWork(({ result }) => result?.identities);
  const { lines, clusters } = summary;
  const COUNTS = ['known', 'before', 'after'] as const;
  return (
    <div className="table-scroll" role="group" aria-label={t('compare.confusion')} tabIndex={0}>
      <table className="data-table confusion">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>
              {t('compare.label')}
            </th>
            <th scope="colgroup" colSpan={COUNTS.length}>
              {t('compare.counts')}
            </th>
            <th scope="colgroup" colSpan={clusters.length} className="confusion-start">
              {t('compare.confusion')}
            </th>
          </tr>
          <tr>
            {COUNTS.map((name) => (
              <th key={name} scope="col" title={t(`compare.${name}Note`)}>
                {t(`compare.${name}`)}
              </th>
            ))}
            {clusters.map((cluster, column) => (
              <th
                key={cluster}
                scope="col"
                aria-label={nameOf(cluster)}
                className={column === 0 ? 'confusion-start' : undefined}
              >
                <Tag
                  slot={identities?.[cluster]?.slot ?? null}
                  name={cluster === NOISE ? nameOf(cluster) : String(cluster)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, index) => (
            <tr key={index}>
              <th scope="row">
                <Tag slot={line.slot} name={line.name} />
              </th>
              {COUNTS.map((name) => (
                <td key={name}>{formatNumber(line[name])}</td>
              ))}
              {line.counts.map((count, column) => {
                const matched = line.cluster >= 0 && clusters[column] === line.cluster;
                return (
                  <td
                    key={column}
                    className={`confusion-cell ${column === 0 ? 'confusion-start' : ''} ${count === 0 ? 'zero' : ''}`}
                    style={{ '--share': count / line.known } as CSSProperties}
                  >
                    {matched ? (
                      <strong title={t('compare.matched')}>✓ {formatNumber(count)}</strong>
                    ) : (
                      formatNumber(count)
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function KnownLabels(): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const label = useWork(({ data }) => data?.resolved.label);
  const used = useWork(({ data }) => data?.rows ?? 0);
  const result = useWork((state) => state.result);
  const { value, stale } = useJob(label && result ? result.id : null, (signal) =>
    ask(
      'compare',
      'labelSummary',
      { runId: result!.id, slots: result!.identities.map(({ slot }) => slot) },
      { signal },
    ),
  );
  return (
    <div className="compare-columns labels">
      <div className="stack">
        <LabelSelect />
        {value && (
          <div className="compare-answer" data-stale={stale}>
            <Scores summary={value} />
            {result && value.rows > 0 && value.accuracy < 1 && (
              <SelectMismatches runId={result.id} />
            )}
          </div>
        )}
        {value && <UnfinishedNote />}
      </div>
      {value ? (
        <div className="compare-answer" data-stale={stale}>
          {value.rows > 0 && <Matrix summary={value} />}
          <p className="hint">
            {t('compare.matchingNote')} {value.clusters.includes(NOISE) && t('compare.noiseWrong')}{' '}
            {value.rows < used && t('compare.unlabelled', { count: used - value.rows })}{' '}
            {!value.complete && t('compare.largestOnly')}
          </p>
        </div>
      ) : (
        !(label && result) && (
          <div className="compare-empty">
            <h3>{t('compare.labelsTitle')}</h3>
            <p>{t(label ? 'compare.noResult' : 'compare.labelsHow')}</p>
          </div>
        )
      )}
    </div>
  );
}
