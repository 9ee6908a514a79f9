import { Check, Link } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { message, type MessageKey } from '../messages/message';
import { Button } from '../panels/controls/Button';
import { copyText } from '../panels/controls/clipboard';
import { addressOf, stepParameter } from '../workspace/address';
import { useT } from '../workspace/appearance';
import { useVisit, useWorkspace } from '../workspace/context';
import type { Visit } from '../workspace/visit';
import { workOnScreen } from '../workspace/works';

const CONFIRMATION_MS = 7000;

/** What the link holds, and what is on screen that it does not. */
function claimsOf(visit: Visit): MessageKey[] {
  const { lesson, workspace } = visit.getState();
  const state = workspace.getState();
  const named = workOnScreen(state)?.names.some(({ name }) => name !== '');
  const ofData = state.settings.data === 'file' ? 'link.copiedWithoutData' : 'link.copied';
  const claims: MessageKey[] = [lesson ? 'link.copiedLesson' : ofData];
  if (stepParameter(state).step) claims.push('link.atStep');
  if (named || state.selection || state.pinnedRun) claims.push('link.leftOut');
  return claims;
}

export function CopyLink(): ReactNode {
  const { raise, whenSettled } = useWorkspace();
  const t = useT();
  const visit = useVisit();
  const [claims, setClaims] = useState<MessageKey[] | null>(null);
  async function copy(): Promise<void> {
    const link = whenSettled().then(() => ({ address: addressOf(visit), made: claimsOf(visit) }));
    try {
      await copyText(link.then(({ address }) => address));
      const { made } = await link;
      setClaims(made);
      setTimeout(() => setClaims((shown) => (shown === made ? null : shown)), CONFIRMATION_MS);
    } catch {
      raise(message('link.copyRefused'));
    }
  }
  return (
    <>
      <Button
        look="quiet"
        icon={claims ? Check : Link}
        aria-label={t('link.copy')}
        onClick={() => void copy()}
      >
        <span className="roomy-only">{t('link.copy')}</span>
      </Button>
      <div aria-live="polite">
        {claims && <p className="toast">{claims.map((claim) => t(claim)).join(' ')}</p>}
      </div>
    </>
  );
}
