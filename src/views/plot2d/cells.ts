import { Delaunay } from 'd3-delaunay';
import type { SceneCenter } from '../../workspace/scene';
import { type Box, type Figure, inked, type Pixel, polygonPath } from '../plot/figure';
import type { Look } from '../plot/look';
import { colorOfSlot } from '../plot/overlays';
import { type Frame, toPixel } from './frame';

/**
 * The part of the box nearest to each site, or null where there is none. Pixels are clustering
 * distances at a size that suits the triangulation, whatever the data's own size.
 */
export function cellsOf(sites: Pixel[], { left, top, width, height }: Box): (Pixel[] | null)[] {
  if (sites.length === 0) return [];
  const voronoi = Delaunay.from(sites).voronoi([left, top, left + width, top + height]);
  return sites.map((_, i) => voronoi.cellPolygon(i));
}

export function cellsFigure(centers: SceneCenter[], frame: Frame, look: Look): Figure {
  const sites = centers.map(({ position }) => toPixel(frame, position));
  // The cells reach past the box, so that no border is drawn along its edge.
  const { left, top, width, height } = frame.box;
  const beyond = { left: left - 2, top: top - 2, width: width + 4, height: height + 4 };
  const paths = cellsOf(sites, beyond).map((cell) => (cell ? polygonPath(cell) : ''));
  const opacity = look.theme === 'light' ? 0.075 : 0.1;
  return [
    ...paths.map((path, i) => inked(path, { fill: colorOfSlot(centers[i].slot, look), opacity })),
    inked(paths.join(''), { stroke: look.lineStrong, opacity: 0.45 }),
  ];
}
