import type { ReactNode } from 'react';
import type { RowOrder } from '../../profiles/rows/listing';
import { NOISE } from '../../methods/run';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { TABLE_ORDER } from '../../workspace/state';
import { clusterName } from '../../workspace/names';
import { Button } from '../controls/Button';
import { Checkbox } from '../controls/Checkbox';
import { useJob } from '../controls/use-job';
import { PRESETS } from './cluster-actions';
import { Pager, usePage } from './Pager';
import { OfResult, type Result, Working } from './result';
import { RowGrid } from './RowGrid';
import './rows.css';

/** Browsers cap the height of an element, Firefox lowest at about 17 million pixels. */
const ROWS_A_PAGE = 250_000;
const COLUMNS_A_PAGE = 20;

function Preset({ name }: { name: keyof typeof PRESETS }): ReactNode {
  const { arrange } = useWorkspace();
  const preset: RowOrder = PRESETS[name];
  const pressed = useWork(({ rowOrder }) => rowOrder.by === preset.by && !rowOrder.descending);
  return (
    <Button
      aria-pressed={pressed}
      onClick={() => arrange({ rowOrder: pressed ? TABLE_ORDER : preset })}
    >
      {useT()(`explain.rows.${name}`)}
    </Button>
  );
}

function RowTable({ result }: { result: Result }): ReactNode {
  const { ask, listOnlySelected, arrange, getState } = useWorkspace();
  const t = useT();
  const order = useWork((state) => state.rowOrder);
  const search = useWork((state) => state.rowSearch);
  const anySelected = useWork(({ selection }) => selection !== null);
  const listed = useWork((state) => state.listedSelection);
  const width = useWork(({ table }) => table?.columns.length ?? 0);
  const { value: listing, stale } = useJob(
    JSON.stringify([result.id, order, search.trim(), listed]),
    (signal) => {
      const names = Array.from({ length: result.k - NOISE }, (_none, at) =>
        clusterName(getState(), at + NOISE, t),
      );
      const within = listed === null ? null : (getState().selection?.mask ?? null);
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
          onChange={({ target }) => arrange({ rowSearch: target.value })}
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
      {listing?.leftOut && (
        <p className="rows-left-out" role="status">
          {t(listing.leftOut)}
        </p>
      )}
      {listing ? (
        <RowGrid {...{ listing, stale, page, columnPage }} current={listing.runId === result.id} />
      ) : (
        <Working />
      )}
      {result.ruleKind !== 'centers' && !result.hasStrengths && order.by === 'margin' && (
        <p className="hint">{t('explain.rows.notByCenter')}</p>
      )}
    </>
  );
}

export function Rows(): ReactNode {
  return <OfResult>{(result) => <RowTable result={result} />}</OfResult>;
}
