import type { ReactNode } from 'react';
import { groupsOf } from '../../profiles/groups';
import type { Quality as Scores } from '../../metrics/quality';
import { MAX_K } from '../../methods/settings';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWorkspace, useClusterName } from '../../workspace/context';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { SilhouettePlot } from '../../views/charts/SilhouettePlot';
import { Pager, usePage } from './Pager';
import {
  ClusterLabel,
  OfResult,
  type Result,
  useClusterColor,
  useFinding,
  useStability,
  Working,
} from './result';
import './quality.css';

const CLUSTERS_A_PAGE = 24;

const twoPlaces = (value?: number | null): string => value?.toFixed(2) ?? '–';

function Figures({ scores }: { scores: Scores }): ReactNode {
  const t = useT();
  const figures = [
    ['mean', formatNumber(scores.silhouette ?? NaN)],
    ['calinskiHarabasz', formatNumber(scores.calinskiHarabasz ?? NaN)],
    ['daviesBouldin', formatNumber(scores.daviesBouldin ?? NaN)],
    ['noise', formatPercent(scores.noiseShare)],
  ] as const;
  return (
    <dl className="quality-figures">
      {figures
        .filter(([name]) => name !== 'noise' || scores.noiseShare > 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{t(`explain.quality.${name}`)}</dt>
            <dd className="quality-value">{value}</dd>
            <dd className="hint">{t(`explain.quality.${name}How`)}</dd>
          </div>
        ))}
    </dl>
  );
}

function QualityCharts({ result }: { result: Result }): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const nameOf = useClusterName();
  const colorOf = useClusterColor();
  const scores = useFinding(result, (run, signal) =>
    ask('explain', 'quality', run, { signal, background: true }),
  );
  const stability = useStability(result);
  const groups = groupsOf(result.sizes, 0);
  const page = usePage(groups.length, CLUSTERS_A_PAGE);
  if (result.k === 0) return <p className="hint">{t('explain.quality.allNoise')}</p>;
  if (!scores) return <Working />;

  const clusters = groups.slice(page.from, page.to).map(({ cluster }) => ({
    ...scores.clusters[cluster],
    cluster,
    name: nameOf(cluster),
    color: colorOf(cluster),
  }));
  const table = (): ChartTable => ({
    head: (['cluster', 'quality.scored', 'spread.min', 'quality.mean', 'spread.max'] as const).map(
      (key) => t(`explain.${key}`),
    ),
    rows: clusters.map(({ name, rows, mean, sorted }) => [
      name,
      rows,
      sorted.at(-1) ?? null,
      mean,
      sorted.at(0) ?? null,
    ]),
  });
  const title = t('explain.quality.silhouettes');
  return (
    <>
      <div className="side-by-side quality">
        <Figures scores={scores} />
        {scores.silhouette === null ? (
          <p className="hint">{t('explain.quality.undefined')}</p>
        ) : (
          <div className="fill">
            <ChartFigure
              name="silhouettes"
              title={title}
              finding={t('explain.quality.dashed')}
              table={table}
            >
              <SilhouettePlot label={title} mean={scores.silhouette} clusters={clusters} />
            </ChartFigure>
          </div>
        )}
        <div
          className="table-scroll"
          role="group"
          aria-label={t('explain.quality.perCluster')}
          tabIndex={0}
        >
          <table className="data-table">
            <thead>
              <tr>
                <th scope="col">{t('explain.cluster')}</th>
                <th scope="col">{t('explain.quality.silhouette')}</th>
                <th scope="col">{t('explain.quality.stability')}</th>
              </tr>
            </thead>
            <tbody>
              {clusters.map(({ cluster, mean }) => (
                <tr key={cluster}>
                  <th scope="row">
                    <ClusterLabel cluster={cluster} />
                  </th>
                  <td>{twoPlaces(mean)}</td>
                  <td>{stability ? twoPlaces(stability.clusters[cluster]) : '…'}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      <div className="explain-foot hint">
        <p>
          {t(`explain.quality.${scores.sampled ? 'sampled' : 'exact'}`, {
            rows: scores.sampleSize,
          })}{' '}
          {stability &&
            t('explain.stability.how', {
              resamples: stability.resamples,
              rows: stability.sampleSize,
            })}{' '}
          {result.k > MAX_K && t('explain.largestOnly', { shown: MAX_K, count: result.k })}
        </p>
        <Pager of="clusters" page={page} />
      </div>
    </>
  );
}

export function Quality(): ReactNode {
  return <OfResult>{(result) => <QualityCharts result={result} />}</OfResult>;
}
