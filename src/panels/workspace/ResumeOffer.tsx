import { History, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { SavedWork } from '../../workspace/storage/database';
import { entryForLink } from '../../workspace/storage/entries';
import { Button, IconButton } from '../controls/Button';
import { EntryFacts } from './EntryFacts';
import { titleOf, useSavedWork } from './saved-work';

function Offer({ entry }: { entry: SavedWork }): ReactNode {
  const t = useT();
  const { resume } = useWorkspace();
  return (
    <div className="resume-offer">
      <Button icon={History} onClick={() => void resume(entry.id)}>
        <span>{t('workspace.resumeNamed', { name: titleOf(entry, t) })}</span>
      </Button>
      <EntryFacts entry={entry} />
    </div>
  );
}

/** For a link that is waiting for its file, or a tab whose work was held back. */
export function OfferForLink(): ReactNode {
  const t = useT();
  const heldBack = useWork((state) => state.heldBack);
  const settings = useWork((state) => state.settings);
  const saved = useSavedWork() ?? [];
  const entry = saved.find(({ id }) => id === heldBack) ?? entryForLink(saved, settings);
  if (!entry) return null;
  return (
    <>
      {entry.id === heldBack && (
        <p role="alert">{t('workspace.heldBack', { name: titleOf(entry, t) })}</p>
      )}
      <Offer entry={entry} />
    </>
  );
}

/** For the plain address. */
export function OfferOfLatest(): ReactNode {
  const t = useT();
  const [dismissed, setDismissed] = useState(false);
  const entry = useSavedWork()?.at(0);
  if (!entry || dismissed) return null;
  return (
    <section className="come-back" aria-labelledby="come-back-heading">
      <div className="panel-head">
        <h2 id="come-back-heading">{t('workspace.comeBack')}</h2>
        <IconButton
          className="small"
          icon={X}
          label={t('action.dismiss')}
          onClick={() => setDismissed(true)}
        />
      </div>
      <Offer entry={entry} />
    </section>
  );
}
