import { type ReactNode, useImperativeHandle, useRef } from 'react';
import { noiseColor, slotColor } from '../../views/palette';
import type { PlotHandle } from '../../views/plot-props';
import { useAppearance } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { RunRecord } from '../../workspace/state';
import { LegendList } from '../plot/LegendList';
import { rowCard } from '../plot/row-card';
import { ScenePlot } from '../plot/ScenePlot';
import { besidePlot } from './beside-plot';
import { useBesideScene } from './beside-scene';
import './compare.css';
import { runCaption } from './run-caption';
import { useCurrentRun } from './use-current-run';

function Caption({ name, text, side }: { name: string; text: string; side: string }): ReactNode {
  return (
    <p className={`plot-caption ${side}`} title={text}>
      <strong>{name}</strong> {text}
    </p>
  );
}

/** The pinned run, or with null the known labels of `column`. */
function Pane({ pinned, column }: { pinned: RunRecord | null; column: string }): ReactNode {
  const { t, theme } = useAppearance();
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
  const mainName = t(pinned ? 'compare.current' : 'compare.result');
  const mainText = current ? runCaption(current, pinned, t) : '';
  const entries = groups.map((each) => ({
    name: each.name,
    color: each.slot === null ? null : slotColor(each.slot, theme),
  }));
  const plot = useRef<PlotHandle>(null);
  useImperativeHandle(besidePlot, () => ({
    plot: () => plot.current,
    legend: entries.map((entry) => ({
      text: entry.name,
      colors: [entry.color ?? noiseColor(theme)],
      cross: entry.color === null,
    })),
    caption: `${name}: ${text}`,
    mainCaption: `${mainName}: ${mainText}`,
  }));
  return (
    <>
      <Caption side="main" name={mainName} text={mainText} />
      <Caption side="second" name={name} text={text} />
      <div className="plot-pane beside compare-answer" data-stale={stale}>
        <div className="legend-bar">
          <LegendList
            label={t('compare.besideKey')}
            count={entries.length}
            entryAt={(place) => entries[place]}
          />
        </div>
        <div className="plot-box">
          <ScenePlot
            ref={plot}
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
