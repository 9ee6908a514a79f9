import { Download, GraduationCap, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button, IconButton } from '../panels/controls/Button';
import { lazyPart } from '../panels/controls/lazy-part';
import { Menu } from '../panels/controls/Menu';
import { OpenFileButton } from '../panels/data/OpenFileButton';
import { WorkspaceControls } from '../panels/workspace/WorkspaceControls';
import { chooseLanguage, chooseTheme, useAppearance } from '../workspace/appearance';
import { useWork } from '../workspace/context';
import { screenOf } from '../workspace/screen';
import { CopyLink } from './CopyLink';
import { ScreenSwitch } from './ScreenSwitch';

const ExportItems = lazyPart(
  async () => (await import('../panels/export/ExportItems')).ExportItems,
);
const ExportLayer = lazyPart(
  async () => (await import('../panels/export/ExportLayer')).ExportLayer,
);
const LearnItems = lazyPart(async () => (await import('../panels/learn/LearnItems')).LearnItems);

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
