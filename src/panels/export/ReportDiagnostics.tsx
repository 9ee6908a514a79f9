import type { ReactNode } from 'react';
import type { Verdict } from '../../choose/sweep-result';
import type { Evaluation } from '../../export/report';
import type { Translate } from '../../messages/message';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { isSwept } from '../../methods/settings';
import type { Quality } from '../../metrics/quality';
import { useT } from '../../workspace/appearance';
import type { Analysis, Result } from '../../workspace/state';
import { SegmentTable } from '../choose-k/SegmentTable';
import { Curves } from './curves';
import { type Fact, Facts } from './ReportTables';

export interface Diagnosed {
  analysis: Analysis;
  quality: Quality;
  evaluation: Evaluation | undefined;
}

function scoreFacts({ analysis, quality, evaluation }: Diagnosed, t: Translate): Fact[] {
  const silhouette = t('curve.silhouetteValue');
  const sample = t('curve.sample', { size: quality.sampleSize });
  const scores: [string, number | null | undefined][] = [
    [t('export.html.sse'), analysis.result!.sse],
    [
      quality.sampled ? t('export.html.sampled', { score: silhouette, sample }) : silhouette,
      quality.silhouette,
    ],
    [t('curve.calinskiHarabasz'), quality.calinskiHarabasz],
    [t('curve.daviesBouldin'), quality.daviesBouldin],
    [t('export.html.ari'), evaluation?.ari],
    [t('export.html.nmi'), evaluation?.nmi],
  ];
  const facts = scores.flatMap(([name, value]): Fact[] =>
    typeof value === 'number' ? [[name, formatNumber(value)]] : [],
  );
  if (!evaluation) return facts;
  const label = analysis.data!.resolved.label ?? '';
  return [...facts, [t('export.html.accuracy', { label }), formatPercent(evaluation.accuracy)]];
}

function VerdictText({ verdict, result }: { verdict: Verdict; result: Result }): ReactNode {
  const t = useT();
  const { recommended, method, confidence, sentences, segmentations } = verdict;
  return (
    <>
      <p id="verdict">
        <strong>
          {recommended === 1
            ? t('chooseK.noStructure')
            : t('clusters.report.recommended', {
                k: recommended,
                method: t(`algo.${method.algo}`),
              })}
          {' · '}
          {t(`confidence.${confidence}`)}
        </strong>
        <br />
        {sentences.map((sentence) => t(sentence)).join(' ')}{' '}
        {t('clusters.report.shown', { k: result.k, method: t(`algo.${result.settings.algo}`) })}
      </p>
      {segmentations.length > 0 && <SegmentTable segmentations={segmentations} />}
    </>
  );
}

/** How far the clusters can be trusted: the verdict, the scores and the curves. */
export function ReportDiagnostics(props: Diagnosed): ReactNode {
  const t = useT();
  const { sweep } = props.analysis;
  const result = props.analysis.result!;
  return (
    <section>
      <h2>{t('clusters.report.diagnostics')}</h2>
      {sweep?.verdict && <VerdictText verdict={sweep.verdict} result={result} />}
      <h3>{t('export.html.scores')}</h3>
      <Facts facts={scoreFacts(props, t)} />
      {sweep && (
        <>
          <h3>{t('panel.chooseK')}</h3>
          {!isSwept(result.settings) && <p className="hint">{t('chooseK.alwaysKMeans')}</p>}
          <div className="curves">
            <Curves sweep={sweep} />
          </div>
        </>
      )}
    </section>
  );
}
