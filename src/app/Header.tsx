import { Check, Download, GraduationCap, Link, Moon, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { message } from '../messages/message';
import { Button, IconButton } from '../panels/controls/Button';
import { lazyPart } from '../panels/controls/lazy-part';
import { Menu } from '../panels/controls/Menu';
import { WorkspaceControls } from '../panels/workspace/WorkspaceControls';
import { currentAddress } from '../workspace/address';
import { raise } from '../workspace/alerts';
import { useAnalysis, whenSettled } from '../workspace/analysis';
import { setLanguage, setTheme, useAppearance, useT } from '../workspace/appearance';
import { useExportDialog } from '../workspace/export-dialog';

const ExportItems = lazyPart(
  async () => (await import('../panels/export/ExportItems')).ExportItems,
);
const ExportLayer = lazyPart(
  async () => (await import('../panels/export/ExportLayer')).ExportLayer,
);
const LearnItems = lazyPart(async () => (await import('../panels/learn/LearnItems')).LearnItems);

const CONFIRMATION_MS = 5000;

function CopyLink(): ReactNode {
  const t = useT();
  const [copied, setCopied] = useState(false);
  const fromFile = useAnalysis(({ inputs }) => inputs?.settings.data === 'file');
  async function copy(): Promise<void> {
    await whenSettled();
    try {
      await navigator.clipboard.writeText(currentAddress());
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMATION_MS);
    } catch {
      raise(message('link.copyRefused'));
    }
  }
  return (
    <>
      <Button
        look="quiet"
        icon={copied ? Check : Link}
        aria-label={t('link.copy')}
        onClick={() => void copy()}
      >
        <span className="roomy-only">{t('link.copy')}</span>
      </Button>
      <div aria-live="polite">
        {copied && (
          <p className="toast">{t(fromFile ? 'link.copiedWithoutData' : 'link.copied')}</p>
        )}
      </div>
    </>
  );
}

export function Header(): ReactNode {
  const { t, theme, language } = useAppearance();
  const otherTheme = theme === 'dark' ? 'light' : 'dark';
  const otherLanguage = language === 'zh' ? 'en' : 'zh';
  const takingAway = useExportDialog(({ dialog, task }) => dialog !== null || task !== null);
  return (
    <header className="header">
      <img src="./icon.svg" alt="" />
      <h1>Clusterlens</h1>
      <p className="hint tagline">{t('app.tagline')}</p>
      <span className="spacer" />
      <WorkspaceControls />
      <Menu label={t('app.learn')} icon={GraduationCap}>
        <LearnItems />
      </Menu>
      <CopyLink />
      <Button look="quiet" lang={otherLanguage} onClick={() => void setLanguage(otherLanguage)}>
        {t('app.otherLanguage')}
      </Button>
      <IconButton
        icon={theme === 'dark' ? Sun : Moon}
        label={t(`theme.${otherTheme}`)}
        onClick={() => setTheme(otherTheme)}
      />
      <Menu label={t('app.export')} icon={Download} look="primary">
        <ExportItems />
      </Menu>
      {/* At the end of the page, so that “Open file” stays its first file input. */}
      {takingAway && createPortal(<ExportLayer />, document.body)}
    </header>
  );
}
