import type { Ref } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Position, SceneStore, Viewport } from '../workspace/scene';

/** What dragging does. In 3D it always orbits. */
export type DragTool = 'pan' | 'zoom' | 'lasso' | 'brush';

/** Users' text throughout. */
export interface RowCard {
  title: string;
  lines: [label: string, value: string][];
}

export interface PlotHandle {
  resetView(): void;
  /** The plot as it is on screen, on an opaque background, points included at any size. */
  toCanvas(scale: number): Promise<HTMLCanvasElement>;
  /** A self-contained SVG document; points are embedded as a picture when they are many or 3D. */
  toSvg(): Promise<string>;
}

export interface Camera {
  viewport: Viewport | null;
  eye: number[] | null;
  /** The frame takes in the far rows too. */
  farRows?: boolean;
}

export interface PlotProps {
  scene: SceneStore;
  /** The plot's accessible name. */
  label: string;
  tool: DragTool;
  /** Plots that share this store zoom and orbit together. */
  camera?: StoreApi<Camera>;
  describeRow?: (row: number) => Promise<RowCard>;
  /** A click or tap: the row under it, if any, in 2D its position, and whether a movable centre is there. */
  onPick?: (row: number | null, position: Position | null, onCenter?: boolean) => void;
  /** Present when centres can be dragged. */
  onMoveCenter?: (index: number, position: Position) => void;
  /** One per row: 1 inside the lasso. Null clears the selection. */
  onLasso?: (selection: Uint8Array | null) => void;
  /** The positions along one finished stroke of the brush. */
  onBrush?: (stroke: Position[]) => void;
  ref?: Ref<PlotHandle>;
}
