import type { SceneShape } from '../../workspace/scene';
import { type Figure, inked, linePath, pixelsApart } from './figure';
import type { Look } from './look';
import { colorOfSlot, type Lens } from './overlays';

/** More links than this are hairlines, which hide less and are far quicker to paint. */
const FEW = 500;
/** A canvas paints several short paths faster than one long one. */
const LINKS_A_PATH = 500;
/** In pixels. */
const SHORTEST = 2;

/** The lines between rows. Those too short to see are left out. */
export function linksFigure(shapes: SceneShape[], lens: Lens, look: Look): Figure {
  return shapes.flatMap((shape) => {
    if (shape.type !== 'links') return [];
    const { pairs, slot, dashed } = shape;
    const lines: string[] = [];
    for (let i = 0; i < pairs.length; i += 2) {
      const [from, to] = [lens.placeRow(pairs[i]), lens.placeRow(pairs[i + 1])];
      if (pixelsApart(from, to) > SHORTEST) lines.push(linePath([from, to]));
    }
    const width = lines.length > FEW ? 0.5 : 1.3;
    const ink = { stroke: colorOfSlot(slot, look), width, dashed };
    return Array.from({ length: Math.ceil(lines.length / LINKS_A_PATH) }, (_, part) =>
      inked(lines.slice(part * LINKS_A_PATH, (part + 1) * LINKS_A_PATH).join(''), ink),
    );
  });
}
