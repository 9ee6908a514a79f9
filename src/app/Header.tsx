import { Check, Download, GraduationCap, Link, Moon, Sun } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { message } from '../messages/message';
import { Button, IconButton } from '../panels/controls/Button';
import { copyText } from '../panels/controls/clipboard';
import { lazyPart } from '../panels/controls/lazy-part';
import { Menu } from '../panels/controls/Menu';
import { OpenFileButton } from '../panels/data/OpenFileButton';
import { WorkspaceControls } from '../panels/workspace/WorkspaceControls';
import { addressOf } from '../workspace/address';
import { chooseLanguage, chooseTheme, useAppearance, useT } from '../workspace/appearance';
import { useWork, useWorkspace, useVisit } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { ScreenSwitch } from './ScreenSwitch';

const ExportItems = lazyPart(
  async () => (await import('../panels/export/ExportItems')).ExportItems,
);
const ExportLayer = lazyPart(
  async () => (await import('../panels/export/ExportLayer')).ExportLayer,
);
const LearnItems = lazyPart(async () => (await import('../panels/learn/LearnItems')).LearnItems);

const CONFIRMATION_MS = 5000;

function CopyLink(): ReactNode {
  const { raise, whenSettled } = useWorkspace();
  const t = useT();
  const visit = useVisit();
  const [copied, setCopied] = useState(false);
  const fromFile = useWork(({ shown }) => shown?.settings.data === 'file');
  async function copy(): Promise<void> {
    try {
      await copyText(whenSettled().then(() => addressOf(visit)));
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
  const presenting = useWork(screenOf) === 'present';
  const exporting = useWork((state) => state.exportDialog !== null || state.exporting !== null);
  return (
    <header className="header">
      <img src="./icon.svg" alt="" />
      <h1>Clusterlens</h1>
      <ScreenSwitch />
      {!presenting && <p className="hint tagline">{t('app.tagline')}</p>}
      <span className="spacer" />
      {presenting && <OpenFileButton />}
      <WorkspaceControls />
      <Menu label={t('app.learn')} icon={GraduationCap}>
        <LearnItems />
      </Menu>
      <CopyLink />
      <Button look="quiet" lang={otherLanguage} onClick={() => void chooseLanguage(otherLanguage)}>
        {t('app.otherLanguage')}
      </Button>
      <IconButton
        icon={theme === 'dark' ? Sun : Moon}
        label={t(`theme.${otherTheme}`)}
        onClick={() => chooseTheme(otherTheme)}
      />
      <Menu label={t('app.export')} icon={Download} look="primary">
        <ExportItems />
      </Menu>
      {/* At the end of the page, so that “Open file” stays its first file input. */}
      {exporting && createPortal(<ExportLayer />, document.body)}
    </header>
  );
}
