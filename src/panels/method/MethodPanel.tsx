import type { ReactNode } from 'react';
import { GROUPS } from '../../methods/define';
import { METHODS } from '../../methods/registry';
import { type Algorithm, PARAMS, paramsInForce } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { USUAL_METHOD } from '../../workspace/following';
import { TEXTBOOK } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { Fold } from '../controls/Fold';
import { Select } from '../controls/Select';
import { OwnPart } from './own-parts';
import { ParamControls } from './ParamControls';

function WhoChooses(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const follows = useSetting('followsVerdict');
  const isFile = useSetting('data') === 'file';
  if (!useSetting('sweep') || !(follows || isFile)) return null;
  return (
    <p className="hint">
      {follows ? (
        t('verdict.following')
      ) : (
        <Button
          look="link"
          onClick={() => change({ ...USUAL_METHOD, k: null, followsVerdict: true })}
        >
          {t('verdict.follow')}
        </Button>
      )}
    </p>
  );
}

export function MethodPanel(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const algo = useSetting('algo');
  const hasAdvanced = useWork(({ settings }) =>
    paramsInForce(settings).some((name) => PARAMS[name].advanced),
  );
  return (
    <section className="panel stack" aria-labelledby="method-heading">
      <div className="panel-head">
        <h2 id="method-heading">{t('panel.method')}</h2>
        <Button
          look="quiet"
          title={t('preset.textbookNote')}
          onClick={() => change(TEXTBOOK, 'play')}
        >
          {t('preset.textbook')}
        </Button>
      </div>
      <Select<Algorithm>
        layout="bare"
        label={t('setting.algo')}
        value={algo}
        groups={GROUPS.map((group) => [
          t(`algoGroup.${group}`),
          METHODS.filter((method) => method.group === group).map(({ id }) => [id, t(`algo.${id}`)]),
        ])}
        onChange={(value) => change({ algo: value })}
      />
      <p className="hint">{t(`algo.${algo}Note`)}</p>
      <WhoChooses />
      <ParamControls advanced={false} />
      <OwnPart algo={algo} name="Panel" />
      {hasAdvanced && (
        <Fold summary={t('panel.advanced')}>
          <ParamControls advanced />
        </Fold>
      )}
    </section>
  );
}
