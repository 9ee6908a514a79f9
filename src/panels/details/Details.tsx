import { ChevronDown, ChevronUp, Maximize2, Minimize2 } from 'lucide-react';
import { createElement, type KeyboardEvent, type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { DetailsTab } from '../../workspace/state';
import { IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';

const CONTENT: Record<DetailsTab, (props: object) => ReactNode> = {
  clusters: lazyPart(async () => (await import('../explain/ClusterCards')).ClusterCards),
  profiles: lazyPart(async () => (await import('../explain/Profiles')).Profiles),
  rows: lazyPart(async () => (await import('../explain/Rows')).Rows),
  quality: lazyPart(async () => (await import('../explain/Quality')).Quality),
  splits: lazyPart(async () => (await import('../explain/SplitFlow')).SplitFlow),
  predict: lazyPart(async () => (await import('../compare/Predict')).Predict),
  labels: lazyPart(async () => (await import('../compare/KnownLabels')).KnownLabels),
  compare: lazyPart(async () => (await import('../compare/CompareRuns')).CompareRuns),
  steps: lazyPart(async () => (await import('./StepList')).StepList),
};
const TABS = Object.keys(CONTENT) as DetailsTab[];

function moveBetweenTabs(
  event: KeyboardEvent<HTMLButtonElement>,
  from: number,
  show: (tab: DetailsTab) => void,
): void {
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const tab = TABS.at(to % TABS.length)!;
  document.getElementById(`tab-${tab}`)?.focus();
  show(tab);
}

/** Tabs that start folded away, with none chosen, so that the plot has the room. */
export function Details(): ReactNode {
  const { arrange } = useWorkspace();
  const t = useT();
  const open = useWork((state) => state.tab);
  const hasData = useWork(({ data }) => data !== null && data.rows > 0);
  const [tall, setTall] = useState(false);
  const show = (tab: DetailsTab | null): void => arrange({ tab });
  return (
    <section
      className={`details ${open ? 'open' : ''} ${tall ? 'tall' : ''}`}
      aria-label={t('panel.details')}
    >
      <div className="details-head">
        <div role="tablist" aria-label={t('panel.details')}>
          {TABS.map((tab, index) => (
            <button
              key={tab}
              id={`tab-${tab}`}
              type="button"
              role="tab"
              aria-selected={tab === open}
              aria-controls={tab === open ? 'details-panel' : undefined}
              tabIndex={tab === (open ?? TABS[0]) ? 0 : -1}
              onClick={() => show(tab)}
              onKeyDown={(event) => moveBetweenTabs(event, index, show)}
            >
              {t(`tab.${tab}`)}
            </button>
          ))}
        </div>
        {open && (
          <IconButton
            className="roomy-only"
            icon={tall ? Minimize2 : Maximize2}
            label={t(tall ? 'details.shorter' : 'details.taller')}
            onClick={() => setTall(!tall)}
          />
        )}
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={t(open ? 'details.hide' : 'details.show')}
          onClick={() => show(open ? null : TABS[0])}
        />
      </div>
      {open && (
        <div
          id="details-panel"
          className="details-body"
          role="tabpanel"
          aria-labelledby={`tab-${open}`}
          tabIndex={0}
        >
          {hasData ? createElement(CONTENT[open]) : <p className="hint">{t('details.noData')}</p>}
        </div>
      )}
    </section>
  );
}
