import type { ReactNode } from 'react';
import { Header, MenuSection } from 'react-aria-components';
import { Problem } from '../../core/problem';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { MenuAction } from '../controls/MenuPopover';
import { animation } from './animation';
import { type Need, obstacle } from './current';
import { curvesPng, curvesSvg } from './curves';
import * as files from './files';
import { htmlReport } from './html-report';
import { plotPng, plotSvg } from './pictures';
import { orBothPlots } from './plot-pair';
import './export.css';
import { type Exporter, runExport } from './task';

type Entry = { label: MessageKey; need?: Need } & (
  { exporter: Exporter } | { dialog: 'sql' | 'assign' }
);

const GROUPS: [heading: MessageKey, entries: Entry[]][] = [
  [
    'export.group.tables',
    [
      { label: 'export.rows', need: 'rows', exporter: files.rows },
      { label: 'export.xlsx', need: 'rows', exporter: files.workbook },
      { label: 'export.centers', need: 'centers', exporter: files.centers },
    ],
  ],
  [
    'export.group.pictures',
    [
      { label: 'export.png', need: 'plot', exporter: orBothPlots(plotPng, 'png') },
      { label: 'export.svg', need: 'plot', exporter: orBothPlots(plotSvg, 'svg') },
      { label: 'export.curvesPng', need: 'curves', exporter: curvesPng },
      { label: 'export.curvesSvg', need: 'curves', exporter: curvesSvg },
      { label: 'export.gif', need: 'result', exporter: animation },
    ],
  ],
  [
    'export.group.reports',
    [
      { label: 'export.html', need: 'result', exporter: htmlReport },
      { label: 'export.report', need: 'data', exporter: files.reportJson },
    ],
  ],
  [
    'export.group.reuse',
    [
      { label: 'export.model', need: 'model', exporter: files.model },
      { label: 'export.assign', dialog: 'assign' },
      { label: 'export.sql', need: 'sql', dialog: 'sql' },
      { label: 'export.python', need: 'python', exporter: files.python },
    ],
  ],
];

function start(workspace: Workspace, entry: Entry, title: string): void {
  if ('dialog' in entry) return workspace.arrange({ exportDialog: entry.dialog });
  void runExport(workspace, title, (analysis, task) => {
    const reason = entry.need && obstacle(entry.need, analysis);
    if (reason) throw new Problem(reason.key, reason.params);
    return entry.exporter(analysis, task, workspace);
  });
}

function ExportItem({ entry }: { entry: Entry }): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const exporting = useWork((state) => state.exporting !== null);
  // What a pending result allows is known only once it has arrived.
  const note = useWork((state) => {
    const reason = entry.need && !state.busy && obstacle(entry.need, state);
    return reason ? t(reason) : undefined;
  });
  return (
    <MenuAction
      label={t(entry.label)}
      note={note}
      disabled={exporting || note !== undefined}
      onAction={() => start(workspace, entry, t(entry.label))}
    />
  );
}

export function ExportItems(): ReactNode {
  const t = useT();
  return GROUPS.map(([heading, entries]) => (
    <MenuSection key={heading} className="export-group">
      <Header>{t(heading)}</Header>
      {entries.map((entry) => (
        <ExportItem key={entry.label} entry={entry} />
      ))}
    </MenuSection>
  ));
}
