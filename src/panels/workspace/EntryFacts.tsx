import type { ReactNode } from 'react';
import { useAppearance } from '../../workspace/appearance';
import type { SavedWork } from '../../workspace/storage/database';
import { namesOfEntry, settingsOfEntry } from '../../workspace/storage/entries';
import { dataNameOf } from './saved-work';
import './workspace.css';

/** What tells one entry of saved work from another. */
export function EntryFacts({ entry }: { entry: SavedWork }): ReactNode {
  const { t, language } = useAppearance();
  const { title, sheet, savedAt, manifest } = entry;
  const k = manifest.identities.length;
  const names = namesOfEntry(entry).join(', ');
  const facts = [
    title && dataNameOf(entry, t),
    sheet && t('workspace.sheet', { sheet }),
    t(`algo.${settingsOfEntry(entry).algo}`),
    k > 0 && `k = ${k}`,
    manifest.file && t('workspace.size', { kilobytes: Math.ceil(manifest.file.size / 1000) }),
    new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format(savedAt),
  ];
  return (
    <>
      <p className="hint">{facts.filter(Boolean).join(' · ')}</p>
      {names && (
        <p className="hint entry-names" title={names}>
          {names}
        </p>
      )}
    </>
  );
}
