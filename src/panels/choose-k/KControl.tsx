import type { ReactNode } from 'react';
import { roleOfK } from '../../methods/settings';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { PARAMETERS } from '../../workspace/parameters';
import { kFor } from '../../workspace/requests';
import { takesK } from '../../workspace/settings';
import { Button } from '../controls/Button';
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

/** The top of the slider: `kMax`, or k if that was typed higher. */
export function useMostK(): number {
  return Math.min(Math.max(useSetting('kMax'), useCurrentK() ?? 1), PARAMETERS.k.range!.max);
}

function WhoChooses(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const role = useWork(({ settings }) => roleOfK(settings));
  const open = useSetting('k') === null;
  const follows = useSetting('followsVerdict');
  if (role === 'needed' || follows) return null;
  if (role === 'found') return <p className="hint">{t('chooseK.decidedByMethod')}</p>;
  return (
    <p className="hint">
      {open ? (
        t('hierarchy.ownK')
      ) : (
        <Button look="link" onClick={() => change({ k: null })}>
          {t('hierarchy.useOwnK')}
        </Button>
      )}
    </p>
  );
}

export function KControl(): ReactNode {
  const { chooseK } = useWorkspace();
  const t = useT();
  const k = useCurrentK();
  const top = useMostK();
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
      <WhoChooses />
    </>
  );
}
