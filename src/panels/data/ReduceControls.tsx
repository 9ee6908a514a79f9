import type { ReactNode } from 'react';
import { REDUCTIONS } from '../../embeddings/settings';
import { useT } from '../../workspace/appearance';
import { useSetting, useWork, useWorkspace } from '../../workspace/context';
import { PARAMETERS } from '../../workspace/parameters';
import { ParameterBox } from '../controls/ParameterBox';
import { SettingSelect } from '../controls/settings-controls';

/** Fewer features than this are drawn whole, and there is nothing to gain by reducing them. */
const LEAST_FEATURES = 4;

/** Chooses the space to cluster in. */
export function ReduceControls(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const reduce = useSetting('reduce');
  const components = useSetting('components');
  const features = useWork(({ data }) => data?.features.length ?? 0);
  const reduction = useWork(({ data }) => data?.reduction);
  if (reduce === 'none' && features < LEAST_FEATURES) return null;
  const pca = reduction?.name === 'pca' ? reduction : null;
  return (
    <>
      <SettingSelect name="reduce" values={REDUCTIONS} />
      {reduce === 'pca' && (
        <ParameterBox
          label={t('setting.components')}
          parameter={PARAMETERS.components}
          value={components}
          placeholder={pca ? String(pca.dims) : undefined}
          onChange={(value) => change({ components: value })}
          onClear={() => change({ components: null })}
        />
      )}
      {pca && (
        <p className="hint">
          {t('reduce.pcaKept', { count: pca.dims, variance: pca.variance ?? 0 })}
        </p>
      )}
      {reduce === 'umap' && <p className="hint">{t('reduce.umapCaution')}</p>}
    </>
  );
}
