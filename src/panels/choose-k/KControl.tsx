import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { PARAMETERS } from '../../workspace/parameters';
import { kFor } from '../../workspace/requests';
import { takesK } from '../../workspace/settings';
import { ParameterBox } from '../controls/ParameterBox';

/** The k asked for or, where the method or the recommendation decides, the k on screen. */
export function useCurrentK(): number | null {
  const settings = useWork((state) => state.settings);
  return useWork(({ result, sweep }) =>
    takesK(settings)
      ? kFor(settings, sweep) || result?.settings.k || (result?.k ?? null)
      : (result?.k ?? null),
  );
}

export function KControl(): ReactNode {
  const { chooseK } = useWorkspace();
  const t = useT();
  const k = useCurrentK();
  const kMax = useSetting('kMax');
  const decided = useWork(({ settings }) => !takesK(settings));
  const top = Math.min(Math.max(kMax, k ?? 1), PARAMETERS.k.range!.max);
  return (
    <>
      <div className="k-control">
        <i aria-hidden>k</i>
        <input
          type="range"
          aria-label="k"
          min={1}
          max={top}
          value={k ?? 1}
          onChange={({ target }) => chooseK(target.valueAsNumber)}
        />
        <ParameterBox
          hideLabel
          label={t('setting.k')}
          parameter={PARAMETERS.k}
          value={k}
          onChange={chooseK}
        />
      </div>
      {decided && <p className="hint">{t('chooseK.decidedByMethod')}</p>}
    </>
  );
}
