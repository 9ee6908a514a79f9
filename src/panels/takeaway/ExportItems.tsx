import type { ReactNode } from 'react';
import { Header, MenuSection } from 'react-aria-components';
import { Problem } from '../../core/problem';
import type { MessageKey } from '../../messages/message';
import { useAnalysis } from '../../state/analysis';
import { useT } from '../../state/appearance';
import { useTakeaway } from '../../state/takeaway';
import { MenuAction } from '../controls/MenuPopover';
import { animation } from './animation';
import { type Need, obstacle } from './current';
import { curvesPng, curvesSvg } from './curves';
import * as files from './files';
import { htmlReport } from './html-report';
import { plotPng, plotSvg } from './pictures';
import './takeaway.css';
import { type Exporter, runExport } from './task';

type Entry = { label: MessageKey; need?: Need } & (
  { exporter: Exporter } | { dialog: 'sql' | 'assign' }
);

const GROUPS: [heading: MessageKey, entries: Entry[]][] = [
  [
    'takeaway.group.tables',
    [
      { label: 'takeaway.rows', need: 'rows', exporter: files.rows },
      { label: 'takeaway.centers', need: 'centers', exporter: files.centers },
    ],
  ],
  [
    'takeaway.group.pictures',
    [
      { label: 'takeaway.png', need: 'data', exporter: plotPng },
      { label: 'takeaway.svg', need: 'data', exporter: plotSvg },
      { label: 'takeaway.curvesPng', need: 'curves', exporter: curvesPng },
      { label: 'takeaway.curvesSvg', need: 'curves', exporter: curvesSvg },
      { label: 'takeaway.gif', need: 'result', exporter: animation },
    ],
  ],
  [
    'takeaway.group.reports',
    [
      { label: 'takeaway.html', need: 'result', exporter: htmlReport },
      { label: 'takeaway.report', need: 'data', exporter: files.reportJson },
    ],
  ],
  [
    'takeaway.group.reuse',
    [
      { label: 'takeaway.model', need: 'model', exporter: files.model },
      { label: 'takeaway.assign', dialog: 'assign' },
      { label: 'takeaway.sql', need: 'sql', dialog: 'sql' },
      { label: 'takeaway.python', need: 'python', exporter: files.python },
    ],
  ],
];

function start(entry: Entry, title: string): void {
  if ('dialog' in entry) return useTakeaway.setState({ dialog: entry.dialog });
  void runExport(title, (analysis, task) => {
    const reason = entry.need && obstacle(entry.need, analysis);
    if (reason) throw new Problem(reason.key, reason.params);
    return entry.exporter(analysis, task);
  });
}

function ExportItem({ entry }: { entry: Entry }): ReactNode {
  const t = useT();
  const exporting = useTakeaway(({ task }) => task !== null);
  // What a pending result allows is known only once it has arrived.
  const note = useAnalysis((analysis) => {
    const reason = entry.need && !analysis.busy && obstacle(entry.need, analysis);
    return reason ? t(reason) : undefined;
  });
  return (
    <MenuAction
      label={t(entry.label)}
      note={note}
      disabled={exporting || note !== undefined}
      onAction={() => start(entry, t(entry.label))}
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
