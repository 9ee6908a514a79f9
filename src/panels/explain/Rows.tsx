import type { ReactNode } from 'react';
import type { RowOrder } from '../../profiles/rows/listing';
import { NOISE } from '../../methods/run';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { clusterName } from '../../workspace/names';
import { mainScene } from '../../workspace/presenter';
import { listOnlySelected, useSelection } from '../../workspace/selection';
import { ask } from '../../workers/client';
import { Button } from '../controls/Button';
import { Checkbox } from '../controls/Checkbox';
import { useJob } from '../controls/use-job';
import { PRESETS, TABLE_ORDER, useRowView } from './cluster-actions';
import { Pager, usePage } from './Pager';
import { OfResult, type Result, Working } from './result';
import { RowGrid } from './RowGrid';
import './rows.css';

/** Browsers cap the height of an element, Firefox lowest at about 17 million pixels. */
const ROWS_A_PAGE = 250_000;
const COLUMNS_A_PAGE = 20;

function Preset({ name }: { name: keyof typeof PRESETS }): ReactNode {
  const preset: RowOrder = PRESETS[name];
  const pressed = useRowView(({ order }) => order.by === preset.by && !order.descending);
  return (
    <Button
      aria-pressed={pressed}
      onClick={() => useRowView.setState({ order: pressed ? TABLE_ORDER : preset })}
    >
      {useT()(`explain.rows.${name}`)}
    </Button>
  );
}

function RowTable({ result }: { result: Result }): ReactNode {
  const t = useT();
  const { order, search } = useRowView();
  const anySelected = useSelection(({ count }) => count > 0);
  const listed = useSelection((selection) => selection.listed);
  const width = useAnalysis(({ table }) => table?.columns.length ?? 0);
  const { value: listing, stale } = useJob(
    JSON.stringify([result.id, order, search.trim(), listed]),
    (signal) => {
      const names = Array.from({ length: result.k - NOISE }, (_none, at) =>
        clusterName(at + NOISE, t),
      );
      const within = listed === null ? null : mainScene.getState().selection;
      return ask('explain', 'list', { runId: result.id, order, search, names, within }, { signal });
    },
  );
  const page = usePage(listing?.count ?? 0, ROWS_A_PAGE);
  const columnPage = usePage(width, COLUMNS_A_PAGE);
  return (
    <>
      <div className="row wrap rows-tools">
        <input
          type="search"
          aria-label={t('explain.rows.search')}
          placeholder={t('explain.rows.search')}
          value={search}
          onChange={({ target }) => useRowView.setState({ search: target.value })}
        />
        <Preset name="typical" />
        {result.k > 1 && <Preset name="doubtful" />}
        {anySelected && (
          <Checkbox
            label={t('explain.rows.onlySelected')}
            checked={listed !== null}
            onChange={listOnlySelected}
          />
        )}
        <span className="spacer" />
        <span className="hint rows-count" aria-live="polite">
          {stale
            ? t('explain.working')
            : listing && page.total <= ROWS_A_PAGE && t('data.rows', { count: listing.count })}
        </span>
        <Pager of="rows" page={page} />
        <Pager of="columns" page={columnPage} />
      </div>
      {listing ? (
        <RowGrid {...{ listing, stale, page, columnPage }} current={listing.runId === result.id} />
      ) : (
        <Working />
      )}
      {result.ruleKind !== 'centers' && order.by === 'margin' && (
        <p className="hint">{t('explain.rows.notByCenter')}</p>
      )}
    </>
  );
}

export function Rows(): ReactNode {
  return <OfResult>{(result) => <RowTable result={result} />}</OfResult>;
}
