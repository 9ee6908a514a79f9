import type { ReactNode } from 'react';
import { DISPERSIONS, REFERENCES } from '../../choose/sweep-result';
import { isSwept } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { Button } from '../controls/Button';
import { Fold } from '../controls/Fold';
import { lazyPart } from '../controls/lazy-part';
import { SettingBox, SettingCheckbox, SettingSelect } from '../controls/settings-controls';
import { OwnPart } from '../method/own-parts';
import { CurvePanel } from './CurvePanel';
import { KControl } from './KControl';
import { VerdictCard } from './VerdictCard';

const HierarchyPanel = lazyPart(
  async () => (await import('../hierarchy/HierarchyPanel')).HierarchyPanel,
);

function Evidence(): ReactNode {
  const t = useT();
  const algo = useSetting('algo');
  const hasGap = useSetting('refs') > 0;
  const otherMethod = useWork(({ settings }) => !isSwept(settings));
  return (
    <>
      <VerdictCard />
      {otherMethod && <p className="hint">{t('chooseK.alwaysKMeans')}</p>}
      <div className="curves">
        <CurvePanel name="sse" />
        <OwnPart algo={algo} name="Curve" />
        {hasGap && <CurvePanel name="gap" />}
      </div>
      <Fold summary={t('chooseK.moreCurves')}>
        <div className="curves">
          <CurvePanel name="silhouette" />
          <CurvePanel name="calinskiHarabasz" />
          <CurvePanel name="daviesBouldin" />
        </div>
      </Fold>
      <Fold summary={t('chooseK.settings')}>
        <div className="field-grid">
          <SettingBox name="kMax" />
          <SettingBox name="refs" />
        </div>
        <SettingSelect name="reference" values={REFERENCES} />
        <SettingSelect name="dispersion" values={DISPERSIONS} />
        <SettingCheckbox name="sweep" />
      </Fold>
    </>
  );
}

export function ChooseKPanel(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const result = useWork((state) => state.result);
  return (
    <section className="panel stack" aria-labelledby="choose-k-heading">
      <div className="panel-head">
        <h2 id="choose-k-heading">{t('panel.chooseK')}</h2>
      </div>
      <KControl />
      {result?.hasHierarchy && <HierarchyPanel result={result} />}
      {useSetting('sweep') ? (
        <Evidence />
      ) : (
        <Button onClick={() => change({ sweep: true })}>{t('setting.sweep')}</Button>
      )}
    </section>
  );
}
