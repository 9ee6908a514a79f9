import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { RunRecord } from '../../workspace/state';
import { Swatch } from '../controls/Swatch';
import { rowCard } from '../plot/row-card';
import { ScenePlot } from '../plot/ScenePlot';
import { useBesideScene } from './beside-scene';
import './compare.css';
import { runCaption } from './run-caption';
import { useCurrentRun } from './use-current-run';

const MOST_ENTRIES = 12;

function Caption({ name, text, side }: { name: string; text: string; side: string }): ReactNode {
  return (
    <p className={`plot-caption ${side}`} title={text}>
      <strong>{name}</strong> {text}
    </p>
  );
}

/** The pinned run, or with null the known labels of `column`. */
function Pane({ pinned, column }: { pinned: RunRecord | null; column: string }): ReactNode {
  const t = useT();
  const current = useCurrentRun();
  const tool = useWork((state) => state.tool);
  const workspace = useWorkspace();
  const { scene, groups, note, stale } = useBesideScene(pinned);

  const name = t(pinned ? 'compare.pinned' : 'compare.truth');
  const text = pinned
    ? runCaption(pinned, current, t)
    : [column, ...(note ? [t(note)] : [])].join(' · ');
  const groupName = (group: number): string =>
    groups.find((each) => each.group === group)?.name ?? '';
  return (
    <>
      <Caption
        side="main"
        name={t(pinned ? 'compare.current' : 'compare.result')}
        text={current ? runCaption(current, pinned, t) : ''}
      />
      <Caption side="second" name={name} text={text} />
      <div className="plot-pane beside compare-answer" data-stale={stale}>
        <ul className="legend" aria-label={t('compare.besideKey')}>
          {groups.slice(0, MOST_ENTRIES).map((entry) => (
            <li key={entry.group}>
              <Swatch slot={entry.slot} />
              {entry.name}
            </li>
          ))}
        </ul>
        <div className="plot-box">
          <ScenePlot
            scene={scene}
            camera={workspace.camera}
            label={`${name}: ${text}`}
            tool={tool === 'brush' ? 'pan' : tool}
            describeRow={(row) => rowCard(workspace, row, scene, groupName)}
            onPick={workspace.pickAt}
            onLasso={workspace.select}
          />
        </div>
      </div>
    </>
  );
}

/** The second plot of the Labels and Compare tabs, and the captions of both plots. */
export function PlotBeside(): ReactNode {
  const tab = useWork((state) => state.tab);
  const column = useWork(({ data }) => data?.resolved.label ?? '');
  const pinned = useWork((state) => (tab === 'compare' ? state.pinnedRun : null));
  return (
    (pinned !== null || (tab === 'labels' && column !== '')) && (
      <Pane pinned={pinned} column={column} />
    )
  );
}
