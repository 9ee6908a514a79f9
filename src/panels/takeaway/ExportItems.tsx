import type { ReactNode } from 'react';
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

export function ExportItems(): ReactNode {
  const t = useT();
  return (
    <MenuAction
      label={t('takeaway.report')}
      onAction={() => void exportReport().catch(raiseError)}
    />
  );
}
