import { ChevronDown, ChevronUp, Maximize2, Minimize2 } from 'lucide-react';
import { createElement, type KeyboardEvent, type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { screenOf, tabOf } from '../../workspace/screen';
import type { DetailsTab } from '../../workspace/state';
import { IconButton } from '../controls/Button';
import { Segmented } from '../controls/Segmented';
import { TABS, VIEWS } from './tabs';

function moveBetweenTabs(
  event: KeyboardEvent<HTMLButtonElement>,
  from: number,
  show: (tab: DetailsTab) => void,
): void {
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const [tab] = TABS.at(to % TABS.length)!;
  document.getElementById(`tab-${tab}`)?.focus();
  show(tab);
}

/** Outside Explore the tabs start folded away, with none chosen, so that the plot has the room. */
export function Details(): ReactNode {
  const { arrange } = useWorkspace();
  const t = useT();
  const view = useWork(tabOf);
  const folds = useWork(screenOf) !== 'explore';
  const hasData = useWork(({ data }) => data !== null && data.rows > 0);
  const [large, setLarge] = useState(false);
  const show = (tab: DetailsTab | null): void => arrange({ tab });
  const open = TABS.find((views) => views.some((each) => each === view));
  return (
    <section
      className={`details ${open ? 'open' : ''} ${large ? 'large' : ''}`}
      aria-label={t('panel.details')}
    >
      <div className="details-head">
        <div role="tablist" aria-label={t('panel.details')}>
          {TABS.map(([tab], index) => (
            <button
              key={tab}
              id={`tab-${tab}`}
              type="button"
              role="tab"
              title={t(`tab.${tab}.question`)}
              aria-selected={tab === open?.[0]}
              aria-controls={tab === open?.[0] ? 'details-panel' : undefined}
              tabIndex={tab === (open ?? TABS[0])[0] ? 0 : -1}
              onClick={() => show(tab)}
              onKeyDown={(event) => moveBetweenTabs(event, index, show)}
            >
              {t(`tab.${tab}`)}
            </button>
          ))}
        </div>
        {view && open && open.length !== 1 && (
          <Segmented<DetailsTab>
            label={t(`tab.${open[0]}.question`)}
            value={view}
            options={open.map((each) => [each, t(`tabView.${each}`)])}
            onChange={show}
          />
        )}
        {open && (
          <IconButton
            className="roomy-only"
            icon={large ? Minimize2 : Maximize2}
            label={t(large ? 'details.smaller' : 'details.larger')}
            onClick={() => setLarge(!large)}
          />
        )}
        {folds && (
          <IconButton
            icon={open ? ChevronDown : ChevronUp}
            label={t(open ? 'details.hide' : 'details.show')}
            onClick={() => show(open ? null : 'clusters')}
          />
        )}
      </div>
      {view && (
        <div
          id="details-panel"
          className="details-body"
          role="tabpanel"
          aria-labelledby={`tab-${open![0]}`}
          tabIndex={0}
        >
          {hasData ? createElement(VIEWS[view]) : <p className="hint">{t('details.noData')}</p>}
        </div>
      )}
    </section>
  );
}
