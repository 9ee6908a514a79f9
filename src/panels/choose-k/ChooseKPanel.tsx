import type { ReactNode } from 'react';
import { DISPERSIONS, REFERENCES } from '../../choose/sweep-result';
import { isSwept, roleOfK } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { Button } from '../controls/Button';
import { Fold } from '../controls/Fold';
import { lazyPart } from '../controls/lazy-part';
import { SettingBox, SettingCheckbox, SettingSelect } from '../controls/settings-controls';
import { OwnPart } from '../method/own-parts';
import { CurvePanel } from './CurvePanel';
import { KControl } from './KControl';
import { SegmentTable } from './SegmentTable';
import { VerdictCard } from './VerdictCard';

const HierarchyPanel = lazyPart(
  async () => (await import('../hierarchy/HierarchyPanel')).HierarchyPanel,
);

/** The tree that the result was cut from, if it has one. */
export function Tree(): ReactNode {
  const result = useWork((state) => state.result);
  return result?.hasHierarchy && <HierarchyPanel result={result} />;
}

function Curves(): ReactNode {
  const t = useT();
  const algo = useSetting('algo');
  const hasGap = useSetting('refs') > 0;
  const otherMethod = useWork(({ settings }) => !isSwept(settings));
  return (
    <>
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

/** A `brief` panel folds the curves away, to leave room for the clusters. */
export function ChooseKPanel({ brief }: { brief: boolean }): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const sweeps = useSetting('sweep');
  // Where the user sets k, the tree is one of its controls.
  const cutsTree = useWork(({ settings }) => roleOfK(settings) === 'needed');
  const segments = useWork(({ sweep }) => sweep?.verdict?.segmentations);
  const foldsTree = brief && sweeps && !cutsTree;
  return (
    <section className="panel stack" aria-labelledby="choose-k-heading">
      <div className="panel-head">
        <h2 id="choose-k-heading">{t('panel.chooseK')}</h2>
      </div>
      <KControl />
      {!foldsTree && <Tree />}
      {sweeps ? (
        <VerdictCard brief={brief} />
      ) : (
        <Button onClick={() => change({ sweep: true })}>{t('setting.sweep')}</Button>
      )}
      {sweeps && !brief && <Curves />}
      {sweeps && brief && (
        <Fold summary={t(segments?.length ? 'chooseK.segmentsAndCurves' : 'chooseK.curves')}>
          {segments && segments.length > 0 && <SegmentTable segmentations={segments} />}
          {foldsTree && <Tree />}
          <Curves />
        </Fold>
      )}
    </section>
  );
}
