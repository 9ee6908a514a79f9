import type { ReactNode } from 'react';
import { useAppearance } from '../../workspace/appearance';
import { slotColor } from '../../views/palette';

/** A cluster's colour. Null is noise. Always put the cluster's name or number beside it. */
export function Swatch({ slot }: { slot: number | null }): ReactNode {
  const theme = useAppearance((state) => state.theme);
  if (slot === null) return <span className="swatch noise" aria-hidden />;
  return <span className="swatch" style={{ background: slotColor(slot, theme) }} aria-hidden />;
}
