import { type ReactNode, useState } from 'react';
import type { Group } from '../../profiles/groups';
import { MAX_K } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWorkspace, useClusterName } from '../../workspace/context';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { HEAT_SIZES } from '../../views/charts/HeatChart';
import { Ridges } from '../../views/charts/Ridges';
import { useSize } from '../../views/charts/use-size';
import { Select } from '../controls/Select';
import { useJob } from '../controls/use-job';
import { HeatMap } from './HeatMap';
import { MakeUpTable } from './MakeUpTable';
import { type Page, Pager, usePage } from './Pager';
import { OfResult, type Result, useClusterColor, useFinding, Working } from './result';
import './profiles.css';

/** In rems: the height of a chart's title. */
const TITLE = 1.8;
const QUANTILES = ['min', 'lower', 'median', 'upper', 'max'] as const;

interface DistributionsProps {
  runId: string;
  column: string;
  groups: Group[];
  page: Page;
}

function Distributions({ runId, column, groups, page }: DistributionsProps): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const nameOf = useClusterName();
  const colorOf = useClusterColor();
  const { value, stale } = useJob(`${runId} ${column}`, (signal) =>
    ask('explain', 'distribution', { runId, column }, { signal }),
  );
  const ridges = groups.slice(page.from, page.to).map(({ cluster }, offset) => ({
    name: nameOf(cluster),
    color: colorOf(cluster),
    spread: value?.spreads[page.from + offset] ?? null,
  }));
  const table = (): ChartTable => ({
    head: [t('explain.cluster'), ...QUANTILES.map((name) => t(`explain.spread.${name}`))],
    rows: ridges.map(({ name, spread }) => [
      name,
      ...QUANTILES.map((_name, at) => spread?.quantiles[at] ?? null),
    ]),
  });
  return (
    <div className="fill" data-stale={stale}>
      <ChartFigure name="distributions" title={column} table={table}>
        {value && (
          <Ridges label={t('explain.spread.label', { column })} {...value} ridges={ridges} />
        )}
      </ChartFigure>
    </div>
  );
}

function ProfileCharts({ result }: { result: Result }): ReactNode {
  const { ask } = useWorkspace();
  const t = useT();
  const profile = useFinding(result, (run, signal) => ask('explain', 'profile', run, { signal }));
  const [chosen, choose] = useState('');
  const [box, { width, height, rem }] = useSize();
  const across = Math.floor((width / rem - HEAT_SIZES.names) / HEAT_SIZES.leastCell);
  const down = Math.floor((height / rem - TITLE - HEAT_SIZES.head) / HEAT_SIZES.leastRow);
  const page = usePage(profile?.groups.length ?? 0, Math.max(2, across));
  const columnPage = usePage(profile?.columns.length ?? 0, Math.max(3, down));
  if (!profile) return <Working />;

  const { columns, groups, ranked } = profile;
  const column =
    columns.find(({ name }) => name === chosen) ?? columns.find(({ used }) => used) ?? columns[0];
  return (
    <>
      <div className="profile-pagers">
        <Pager of="columns" page={columnPage} />
        <Pager of="clusters" page={page} />
      </div>
      <div className="side-by-side profiles">
        <div className="fill" ref={box}>
          <HeatMap
            profile={profile}
            pages={{ groups: page, columns: columnPage }}
            roomy={across >= groups.length + 2}
            chosen={column.name}
            onChoose={choose}
          />
        </div>
        {column.type === 'number' ? (
          <Distributions runId={result.id} column={column.name} groups={groups} page={page} />
        ) : (
          <MakeUpTable column={column} groups={groups} page={page} />
        )}
      </div>
      <div className="explain-foot hint">
        <p>
          {t('explain.heat.key')}{' '}
          {columns.some((each) => each.type === 'number' && each.log) && `${t('clusters.logged')} `}
          {ranked > columns.length &&
            `${t('explain.heat.bestOnly', { shown: columns.length, count: ranked })} `}
          {result.k > MAX_K && t('explain.largestOnly', { shown: MAX_K, count: result.k })}
        </p>
        <Select
          label={t('explain.heat.column')}
          layout="inline"
          value={column.name}
          options={columns.map(({ name }) => [name, name])}
          onChange={(name) => {
            choose(name);
            columnPage.turnTo(columns.findIndex((each) => each.name === name));
          }}
        />
      </div>
    </>
  );
}

export function Profiles(): ReactNode {
  return <OfResult>{(result) => <ProfileCharts result={result} />}</OfResult>;
}
