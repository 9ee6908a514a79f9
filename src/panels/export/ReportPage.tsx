import { group } from 'd3-array';
import type { ReactNode } from 'react';
import type { Message, MessageKey, Translate } from '../../messages/message';
import { formatNumber } from '../../messages/numbers';
import { shortList } from '../../prepare/columns';
import type { ClusterRule } from '../../profiles/rules/rules';
import { useAppearance, useT } from '../../workspace/appearance';
import { methodKeys } from '../../workspace/requests';
import { resolvedLink, resolvedSettings } from '../../workspace/resolved-link';
import type { Analysis } from '../../workspace/state';
import { type Diagnosed, ReportDiagnostics } from './ReportDiagnostics';
import {
  ClusterTable,
  type Described,
  type Fact,
  Facts,
  ProfileTables,
  TotalTables,
} from './ReportTables';

interface ReportProps extends Described, Diagnosed {
  /** SVG markup, already escaped. */
  plot: string;
  /** One for each of `places`. */
  rules: (ClusterRule | null)[];
  madeAt: Date;
}

const COLUMNS_NAMED = 40;

function settingFacts(analysis: Analysis, t: Translate): Fact[] {
  const resolved = resolvedSettings(analysis);
  const reducing = analysis.data?.reduction ? (['reduce', 'components'] as const) : [];
  const keys = [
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

function Notices({ notices }: { notices: Message[] }): ReactNode {
  const t = useT();
  if (notices.length === 0) return null;
  return (
    <ul>
      {notices.map((notice, index) => (
        <li key={index}>{t(notice)}</li>
      ))}
    </ul>
  );
}

function Preparation({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useT();
  const [table, data] = [analysis.table!, analysis.data!];
  const unused = table.columns.flatMap(({ name }, index) => {
    const { role, reason } = data.roles[index];
    if (role === 'feature') return [];
    return {
      name,
      why: t(role === 'label' ? 'clusters.report.label' : (reason ?? 'clusters.report.unticked')),
    };
  });
  const named = (columns: string[]): string =>
    t('clusters.report.list', { columns: shortList(columns, COLUMNS_NAMED) });
  const facts: Fact[] = [
    [t('export.size'), t('data.rowsUsed', { used: data.rows, count: table.rows })],
    [t('clusters.report.used'), named(data.resolved.columns)],
    ...[...group(unused, ({ why }) => why)].map(([why, columns]): Fact => [
      t('clusters.report.notUsed', { why }),
      named(columns.map(({ name }) => name)),
    ]),
    [t('setting.scale'), t(`scale.${data.resolved.scale}`)],
  ];
  return (
    <section id="preparation">
      <h2>{t('clusters.report.prepared')}</h2>
      <Facts facts={facts} />
      <Notices notices={[...table.notices, ...data.notices]} />
    </section>
  );
}

function Method({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useT();
  const { notices, suggestion } = analysis.result!;
  const link = new URL(resolvedLink(analysis), location.href).href;
  const fromFile = analysis.shown!.settings.data === 'file';
  return (
    <section>
      <h2>{t('clusters.report.method')}</h2>
      <Facts facts={settingFacts(analysis, t)} />
      <Notices notices={suggestion ? [...notices, suggestion.text] : notices} />
      <p>
        {t(fromFile ? 'export.html.linkWithFile' : 'export.html.link')}
        <a href={link}>{link}</a>
      </p>
    </section>
  );
}

/** The body of the HTML report, for an analysis that has a result. */
export function ReportPage(props: ReportProps): ReactNode {
  const { analysis, plot, profile, places, rules } = props;
  const { t, language } = useAppearance();
  const [table, data, result] = [analysis.table!, analysis.data!, analysis.result!];
  const date = props.madeAt.toLocaleDateString(language, { dateStyle: 'long' });
  return (
    <main>
      <h1>{t('export.html.title', { name: table.name })}</h1>
      <p className="hint">
        {t('clusters.report.summary', { count: result.k })} · {t(`algo.${result.settings.algo}`)} ·{' '}
        {t('data.rowsUsed', { used: data.rows, count: table.rows })} ·{' '}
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
        <ClusterTable {...{ profile, places, rules }} />
      </section>
      <section id="profiles">
        <h2>{t('clusters.report.profiles')}</h2>
        <ProfileTables {...{ profile, places }} />
      </section>
      {profile.amounts.length > 0 && (
        <section id="totals">
          <h2>{t('clusters.report.totals')}</h2>
          <TotalTables {...{ profile, places }} />
        </section>
      )}
      <Preparation analysis={analysis} />
      <Method analysis={analysis} />
      <ReportDiagnostics {...props} />
    </main>
  );
}
