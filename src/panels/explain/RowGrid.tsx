import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { useSize } from '../../views/charts/use-size';
import type { ListedRow, Listing } from '../../workers/jobs/explain';
import { useJob } from '../controls/use-job';
import type { Page } from './Pager';
import { BodyCells, HeadCells, type ShownColumns } from './RowCells';

const ROW_REMS = 1.85;
/** Rows are fetched in whole blocks, so that most scrolling needs no new ones. */
const BLOCK = 50;

interface RowGridProps {
  listing: Listing;
  /** A newer listing is on its way. */
  stale: boolean;
  /** It lists the result on screen. */
  current: boolean;
  page: Page;
  columnPage: Page;
}

/** Draws only the rows in view. Arrow keys move the ringed row, and Space selects it. */
export function RowGrid({ listing, stale, current, page, columnPage }: RowGridProps): ReactNode {
  const { ask, raiseError, focusOn, editSelection, toggleRow, getState } = useWorkspace();
  const t = useT();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [box, { height, rem }] = useSize();
  const rowHeight = Math.round(rem * ROW_REMS);
  // oxlint-disable-next-line react/incompatible-library -- Nothing that it returns is memoised here.
  const virtualizer = useVirtualizer({
    count: page.to - page.from,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // The head is one row high, and stays in view.
    scrollMargin: rowHeight,
    scrollPaddingStart: rowHeight,
    overscan: 4,
  });
  useEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  const places = virtualizer.getVirtualItems().map(({ index }) => page.from + index);
  const [first, last] = [places.at(0) ?? page.from, places.at(-1) ?? page.from - 1];

  const from = Math.max(0, Math.floor(first / BLOCK) - 1) * BLOCK;
  const to = (Math.floor(last / BLOCK) + 2) * BLOCK;
  const { value: fetched } = useJob([listing.id, from, to, columnPage.from].join(), async () => {
    const all = getState().table?.columns ?? [];
    const rows = await ask('explain', 'listedRows', {
      listing,
      places: [from, to],
      columns: [columnPage.from, columnPage.to],
    });
    const columns: ShownColumns = {
      title:
        listing.titleColumn in all
          ? { ...all[listing.titleColumn], place: listing.titleColumn }
          : null,
      others: all
        .slice(columnPage.from, columnPage.to)
        .map((column, offset) => ({ ...column, offset, place: columnPage.from + offset }))
        .filter(({ place }) => place !== listing.titleColumn),
    };
    return { listing, from, rows, columns };
  });
  const outdated = stale || fetched?.listing !== listing;

  const selection = useWork((state) => state.selection);
  const focusRow = useWork((state) => state.focusRow);
  const focus = useJob(focusRow === null ? null : `${listing.id} ${focusRow}`, () =>
    ask('explain', 'placeOfRow', { listing, row: focusRow! }),
  );
  const focusPlace = focus.value ?? -1;

  const restart = useEffectEvent(() => {
    page.turnTo(0);
    scroller.current?.scrollTo({ top: 0 });
  });
  useEffect(() => restart(), [listing]);
  // A row ringed on the plot is scrolled to once. A new order starts from its top instead.
  const revealed = useRef<number | null>(null);
  useEffect(() => {
    if (focus.stale || revealed.current === focusRow) return;
    if (focusPlace >= 0 && (focusPlace < page.from || focusPlace >= page.to)) {
      return page.turnTo(focusPlace);
    }
    if (focusPlace >= 0) virtualizer.scrollToIndex(focusPlace - page.from);
    revealed.current = focusRow;
  });

  const handleKey = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || listing.count === 0) return;
    const screen = Math.max(1, Math.floor(height / rowHeight) - 1);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: screen, PageUp: -screen };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined && event.key !== ' ') return;
    event.preventDefault();
    if (step === undefined) return focusRow === null ? undefined : toggleRow(focusRow);
    const start = focusPlace >= 0 ? focusPlace : first - 1;
    const place = Math.max(0, Math.min(listing.count - 1, start + step));
    const known = fetched?.listing === listing ? fetched.rows[place - fetched.from] : undefined;
    Promise.resolve(known?.row ?? ask('explain', 'rowAtPlace', { listing, place }))
      .then((row) => focusOn(row))
      .catch(raiseError);
  };

  const isSelected = (row: number): boolean => selection?.mask[row] === 1;
  const rowAt = (place: number): ListedRow | undefined => fetched?.rows[place - fetched.from];
  const allSelected =
    selection?.count === listing.count &&
    places.length > 0 &&
    places.every((place) => isSelected(rowAt(place)?.row ?? -1));
  const selectAll = (): void => {
    if (allSelected) editSelection(null);
    else ask('explain', 'maskOfListing', listing).then(editSelection).catch(raiseError);
  };
  const columns = fetched?.columns ?? { title: null, others: [] };
  const focusShown = places.includes(focusPlace) && rowAt(focusPlace) !== undefined;
  return (
    <div className="row-grid" ref={box} data-stale={outdated}>
      <div className="table-scroll" ref={scroller}>
        <div style={{ height: (page.to - page.from + 1) * rowHeight }}>
          <table
            className="data-table"
            role="grid"
            tabIndex={0}
            aria-label={t('explain.rows.table')}
            aria-rowcount={listing.count + 1}
            aria-multiselectable
            aria-activedescendant={focusShown ? `${id}-${focusPlace}` : undefined}
            onKeyDown={handleKey}
          >
            <thead>
              <tr aria-rowindex={1} style={{ height: rowHeight }}>
                <th className="tick">
                  <input
                    type="checkbox"
                    aria-label={t('explain.rows.selectAll')}
                    checked={allSelected}
                    onChange={selectAll}
                  />
                </th>
                <HeadCells columns={columns} />
              </tr>
            </thead>
            <tbody>
              <tr aria-hidden style={{ height: (first - page.from) * rowHeight }} />
              {places.map((place) => {
                const row = rowAt(place);
                if (!row) return <tr key={place} aria-hidden style={{ height: rowHeight }} />;
                return (
                  <tr
                    key={place}
                    id={`${id}-${place}`}
                    aria-rowindex={place + 2}
                    aria-selected={isSelected(row.row)}
                    aria-current={row.row === focusRow || undefined}
                    style={{ height: rowHeight }}
                    onClick={() => focusOn(row.row)}
                  >
                    <td className="tick">
                      <input
                        type="checkbox"
                        tabIndex={-1}
                        aria-label={t('explain.rows.selectOne', { row: row.tableRow + 1 })}
                        checked={isSelected(row.row)}
                        onChange={() => toggleRow(row.row)}
                      />
                    </td>
                    <BodyCells
                      row={row}
                      columns={columns}
                      current={current && fetched?.listing.runId === listing.runId}
                    />
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </div>
      {listing.count === 0 && !listing.leftOut && (
        <p className="hint rows-none">{t('explain.rows.none')}</p>
      )}
    </div>
  );
}
