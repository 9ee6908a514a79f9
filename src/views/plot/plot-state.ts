import type { Cloud, Scene, SceneCenter } from '../../workspace/scene';
import type { Coloring } from './coloring';
import type { Size } from './figure';
import type { Look } from './look';

/** Everything that one frame is drawn from. */
export interface PlotState {
  scene: Scene;
  cloud: Cloud;
  coloring: Coloring;
  centers: SceneCenter[];
  /** As `packEllipses` gives them. */
  ellipses: SceneCenter[];
  size: Size;
  look: Look;
}
