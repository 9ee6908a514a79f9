import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';
import { Notice } from '../controls/Notice';

const NoticeRemedy = lazyPart(async () => (await import('../importing/NoticeRemedy')).NoticeRemedy);
const AdviceList = lazyPart(async () => (await import('../importing/AdviceList')).AdviceList);

export function Notices(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const result = useWork((state) => state.result);
  const ofData = useWork(({ data }) => data?.notices);
  const ofTable = useWork(({ table }) => table?.notices);
  const suggestion = result?.suggestion;
  return (
    <ul className="notices" aria-label={t('plot.notices')} tabIndex={0}>
      {suggestion && (
        <Notice text={t(suggestion.text)}>
          <Button look="link" onClick={() => change(suggestion.change)}>
            {t('action.apply')}
          </Button>
        </Notice>
      )}
      {ofData && <AdviceList />}
      {result?.notices.map((notice, index) => (
        <Notice key={index} text={t(notice)} />
      ))}
      {ofData?.map((decision) => (
        <Notice key={decision.key} text={t(decision)}>
          {decision.remedies.map((remedy) => (
            <Button key={remedy.label.key} look="link" onClick={() => change(remedy.change)}>
              {t(remedy.label)}
            </Button>
          ))}
        </Notice>
      ))}
      {ofTable?.map((notice, index) => (
        <Notice key={index} text={t(notice)}>
          <NoticeRemedy notice={notice} />
        </Notice>
      ))}
    </ul>
  );
}
