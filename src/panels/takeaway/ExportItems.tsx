import type { ReactNode } from 'react';
import { rowsFileName } from '../../export/rows-csv';
import { raiseError } from '../../state/alerts';
import { whenSettled } from '../../state/analysis';
import { useAppearance, useT } from '../../state/appearance';
import { clusterName } from '../../state/names';
import { resolvedLink } from '../../state/resolved-link';
import { ask } from '../../workers/client';
import { MenuAction } from '../controls/MenuPopover';
import { download } from './download';

async function exportReport(): Promise<void> {
  const analysis = await whenSettled();
  const { data, result, sweep } = analysis;
  const { t, language } = useAppearance.getState();
  if (!data) return;
  const names = result?.sizes.map((_, cluster) => clusterName(cluster, t)) ?? [];
  const request = {
    dataId: data.id,
    runId: result?.id ?? null,
    link: resolvedLink(analysis),
    sweep,
    names,
    language,
  };
  download('report.json', await ask('takeaway', 'report', request));
}

async function exportRows(): Promise<void> {
  const { table, result } = await whenSettled();
  if (!table || !result) return;
  const names = result.sizes.map((_, cluster) => clusterName(cluster, useAppearance.getState().t));
  download(rowsFileName(table.name), await ask('takeaway', 'rows', { runId: result.id, names }));
}

export function ExportItems(): ReactNode {
  const t = useT();
  return (
    <>
      <MenuAction label={t('takeaway.rows')} onAction={() => void exportRows().catch(raiseError)} />
      <MenuAction
        label={t('takeaway.report')}
        onAction={() => void exportReport().catch(raiseError)}
      />
    </>
  );
}
