import type { ReactNode } from 'react';
import { isSwept } from '../../methods/settings';
import type { Profile } from '../../profiles/profile';
import type { Quality } from '../../metrics/quality';
import type { Sweep } from '../../choose/sweep-result';
import { shortList } from '../../prepare/columns';
import type { MessageKey, Translate } from '../../messages/message';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useAppearance, useT } from '../../workspace/appearance';
import type { Analysis } from '../../workspace/state';
import { methodKeys } from '../../workspace/requests';
import { resolvedLink, resolvedSettings } from '../../workspace/resolved-link';
import type { ReportFigures } from '../../workers/jobs/export';
import { Curves } from './curves';
import { CenterTables, ClusterTable, Facts } from './ReportTables';

interface ReportProps {
  analysis: Analysis;
  /** SVG markup, already escaped. */
  plot: string;
  profile: Profile;
  quality: Quality;
  figures: ReportFigures;
  madeAt: Date;
}

type Fact = [name: string, value: string];

function scoreFacts({ analysis, quality, figures }: ReportProps, t: Translate): Fact[] {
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
    [t('export.html.ari'), figures.evaluation?.ari],
    [t('export.html.nmi'), figures.evaluation?.nmi],
  ];
  const facts = scores.flatMap(([name, value]): Fact[] =>
    typeof value === 'number' ? [[name, formatNumber(value)]] : [],
  );
  if (!figures.evaluation) return facts;
  const label = analysis.data!.resolved.label ?? '';
  return [
    ...facts,
    [t('export.html.accuracy', { label }), formatPercent(figures.evaluation.accuracy)],
  ];
}

function settingFacts(analysis: Analysis, t: Translate): Fact[] {
  const resolved = resolvedSettings(analysis);
  const reducing = analysis.data?.reduction ? (['reduce', 'components'] as const) : [];
  const keys = [
    'scale' as const,
    ...reducing.filter((key) => resolved[key] !== null),
    ...methodKeys(analysis.shown!.settings),
  ];
  return keys.map((key) => {
    const value = resolved[key];
    const name = t(`setting.${key}` as MessageKey);
    if (typeof value === 'number') return [name, formatNumber(value)];
    if (typeof value === 'boolean') return [name, t(value ? 'export.html.on' : 'export.html.off')];
    return [
      name,
      typeof value === 'string' ? t(`${key}.${value}` as MessageKey) : JSON.stringify(value),
    ];
  });
}

function ChooseK({ sweep, otherMethod }: { sweep: Sweep; otherMethod: boolean }): ReactNode {
  const t = useT();
  const { verdict } = sweep;
  return (
    <section>
      <h2>{t('panel.chooseK')}</h2>
      {verdict && (
        <p id="verdict">
          <strong>
            {verdict.recommended === 1
              ? t('chooseK.noStructure')
              : t('chooseK.recommended', { k: verdict.recommended })}
            {' · '}
            {t(`confidence.${verdict.confidence}`)}
          </strong>
          <br />
          {verdict.sentences.map((sentence) => t(sentence)).join(' ')}
        </p>
      )}
      {otherMethod && <p className="hint">{t('chooseK.alwaysKMeans')}</p>}
      <div className="curves">
        <Curves sweep={sweep} />
      </div>
    </section>
  );
}

/** The body of the HTML report, for an analysis that has a result. */
export function ReportPage(props: ReportProps): ReactNode {
  const { analysis, plot, profile, figures } = props;
  const { t, language } = useAppearance();
  const [table, data, result] = [analysis.table!, analysis.data!, analysis.result!];
  const { algo } = result.settings;
  const link = new URL(resolvedLink(analysis), location.href).href;
  const fromFile = analysis.shown!.settings.data === 'file';
  const date = props.madeAt.toLocaleDateString(language, { dateStyle: 'long' });
  const notices = [...table.notices, ...data.notices, ...result.notices];
  if (result.suggestion) notices.push(result.suggestion.text);
  return (
    <main>
      <h1>{t('export.html.title', { name: table.name })}</h1>
      <p className="hint">
        {t(`algo.${algo}`)} · {t('data.rowsUsed', { used: data.rows, count: table.rows })} ·{' '}
        {t('export.html.made', { date })}
      </p>
      <div
        className="plot"
        role="img"
        aria-label={t('plot.labelClustered', { rows: data.rows, count: result.k })}
        dangerouslySetInnerHTML={{ __html: plot }}
      />
      <section>
        <h2>{t('tab.clusters')}</h2>
        <ClusterTable analysis={analysis} profile={profile} />
      </section>
      {result.k > 0 && (
        <section>
          <h2>{t('export.html.centers')}</h2>
          <CenterTables {...figures} />
        </section>
      )}
      {analysis.sweep && <ChooseK sweep={analysis.sweep} otherMethod={!isSwept(result.settings)} />}
      <section>
        <h2>{t('export.html.scores')}</h2>
        <Facts facts={scoreFacts(props, t)} />
      </section>
      <section>
        <h2>{t('export.html.settings')}</h2>
        <p>{t('export.html.features', { columns: shortList(data.resolved.columns) })}</p>
        <Facts facts={settingFacts(analysis, t)} />
        <p>
          {t(fromFile ? 'export.html.linkWithFile' : 'export.html.link')}
          <a href={link}>{link}</a>
        </p>
      </section>
      {notices.length > 0 && (
        <section>
          <h2>{t('plot.notices')}</h2>
          <ul>
            {notices.map((notice, index) => (
              <li key={index}>{t(notice)}</li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
