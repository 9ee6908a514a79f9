import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork } from '../../workspace/context';
import { layoutNotes } from '../../workspace/to-scene';

/** How to read the picture, and why it is not the one that a link asked for. */
export function LayoutNote(): ReactNode {
  const t = useT();
  const note = useWork((analysis) => layoutNotes(analysis, t));
  return note && <p className="layout-note hint">{note}</p>;
}
