import type { ReactNode } from 'react';
import { STARTS } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { change, useSetting } from '../../workspace/inputs';
import { PARAMETERS } from '../../workspace/parameters';
import { ParameterBox } from '../controls/ParameterBox';
import { SettingCheckbox, SettingSelect } from '../controls/settings-controls';
import { CanopyControls } from './CanopyControls';

function TypedCenters(): ReactNode {
  const t = useT();
  return (
    <ParameterBox
      label={t('setting.start')}
      parameter={PARAMETERS.start}
      value={useSetting('start')}
      placeholder="0,2; 0,0"
      onChange={(start) => change({ start }, 'seeded')}
    />
  );
}

export function KMeansControls(): ReactNode {
  const init = useSetting('init');
  return (
    <>
      <SettingSelect
        name="init"
        values={STARTS}
        onChange={(value) => change({ init: value, start: [] })}
      />
      {init === 'manual' && <TypedCenters />}
      {init === 'canopy' && <CanopyControls />}
      <SettingCheckbox name="refine" />
    </>
  );
}
