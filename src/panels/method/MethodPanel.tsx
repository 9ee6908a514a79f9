import type { ReactNode } from 'react';
import { type Algorithm, ALGORITHMS, MERGE_RULES, SEEDINGS } from '../../methods/settings';
import { METRICS } from '../../core/distance';
import { useT } from '../../workspace/appearance';
import { change, useInputs, useSetting } from '../../workspace/inputs';
import { methodKeys } from '../../workspace/requests';
import { TEXTBOOK } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { Fold } from '../controls/Fold';
import { lazyPart } from '../controls/lazy-part';
import { Select } from '../controls/Select';
import {
  EstimateBox,
  SettingBox,
  SettingCheckbox,
  SettingSelect,
} from '../controls/settings-controls';
import { CanopyControls } from './CanopyControls';
import { KMeansControls } from './KMeansControls';

const KDistancePanel = lazyPart(
  async () => (await import('../compare/KDistancePanel')).KDistancePanel,
);
const BisectingTree = lazyPart(
  async () => (await import('../compare/BisectingTree')).BisectingTree,
);

const CONTROLS: Record<Algorithm, ReactNode> = {
  kmeans: <KMeansControls />,
  bisecting: <BisectingTree />,
  canopy: <CanopyControls />,
  meanshift: (
    <>
      <div className="field-grid">
        <EstimateBox name="bandwidth" />
      </div>
      <SettingSelect name="seeding" values={SEEDINGS} />
    </>
  ),
  dbscan: (
    <>
      <div className="field-grid">
        <EstimateBox name="eps" />
        <EstimateBox name="minPts" />
      </div>
      <KDistancePanel />
    </>
  ),
};

function AdvancedControls(): ReactNode {
  const settings = useInputs((inputs) => inputs.settings);
  const keys = methodKeys(settings);
  const boxes = (['seed', 'restarts', 'maxIter', 'tol'] as const).filter((name) =>
    keys.includes(name),
  );
  return (
    <>
      <SettingSelect name="metric" values={METRICS} />
      {keys.includes('merge') && settings.refine && (
        <SettingSelect name="merge" values={MERGE_RULES} />
      )}
      <div className="field-grid">
        {boxes.map((name) => (
          <SettingBox key={name} name={name} />
        ))}
      </div>
      {keys.includes('bounds') && <SettingCheckbox name="bounds" />}
    </>
  );
}

export function MethodPanel(): ReactNode {
  const t = useT();
  const algo = useSetting('algo');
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
      <Select
        layout="bare"
        label={t('setting.algo')}
        value={algo}
        options={ALGORITHMS.map((value) => [value, t(`algo.${value}`)])}
        onChange={(value) => change({ algo: value })}
      />
      <p className="hint">{t(`algo.${algo}Note`)}</p>
      {CONTROLS[algo]}
      <Fold summary={t('panel.advanced')}>
        <AdvancedControls />
      </Fold>
    </section>
  );
}
