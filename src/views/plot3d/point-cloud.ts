import {
  BufferAttribute,
  BufferGeometry,
  Points,
  Sphere,
  Vector3,
  type WebGLRenderer,
} from 'three';
import type { Coloring } from '../plot/coloring';
import type { Look } from '../plot/look';
import { memo } from '../plot/memo';
import { inBlocks, type Work } from '../plot/slices';
import { nextBatch, SMALLEST_BATCH, spreadOrder } from './batches';
import type { View } from './orbit';
import { PointMaterial, writeCodes } from './point-material';
import { type Space, writeWorld } from './space';

export interface Placement {
  /** Three coordinates per row. */
  world: Float32Array;
  /** The order in which rows are drawn. */
  order: Uint32Array;
}

export function* placementOf(space: Space, rows: number): Work<Placement> {
  const world = new Float32Array(3 * rows);
  yield* inBlocks(rows, (from, to) => writeWorld(space, world, from, to));
  return { world, order: yield* spreadOrder(rows) };
}

/**
 * The points on the GPU. Each frame adds as many as it has time for to a picture that is kept, so
 * a moving cloud is thinned and a resting one fills in.
 */
export class PointCloud {
  private readonly material = new PointMaterial();
  readonly object = new Points(new BufferGeometry(), this.material);
  private codes = new BufferAttribute(new Float32Array(), 1);
  private view: View | null = null;
  private radius = 1;
  private selection: Uint8Array | null = null;
  private batch = 2 * SMALLEST_BATCH;
  private cursor = 0;
  private remaining = 0;
  private mustClear = true;
  /** The batch under way. The frame after it tells how long it took. */
  private timed: { count: number; start: number } | null = null;

  private readonly place = memo(({ world, order }: Placement) => {
    const rows = order.length;
    this.object.geometry.dispose();
    this.codes = new BufferAttribute(new Float32Array(rows), 1);
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(world, 3))
      .setAttribute('code', this.codes)
      .setIndex(new BufferAttribute(order, 1));
    // Known, and three.js would otherwise visit every point to find it.
    geometry.boundingSphere = new Sphere(new Vector3(), 1);
    this.object.geometry = geometry;
    this.restart();
    return this.codes;
  });

  private readonly paint = memo(
    (codes: BufferAttribute, coloring: Coloring, selection: Uint8Array | null, look: Look) => {
      writeCodes(coloring, selection, codes.array as Float32Array);
      codes.needsUpdate = true;
      this.material.setColors(coloring, look);
      // A large cloud is recoloured where it stands: clearing it would flicker at every step.
      this.remaining = codes.count;
      if (this.isSmall || selection !== this.selection) this.restart();
      this.selection = selection;
    },
  );

  get isComplete(): boolean {
    return this.remaining === 0 && !this.mustClear && this.timed === null;
  }

  /** Small enough to be drawn whole in every frame. */
  get isSmall(): boolean {
    return this.codes.count <= 2 * SMALLEST_BATCH;
  }

  setRows(
    placement: Placement,
    coloring: Coloring,
    selection: Uint8Array | null,
    look: Look,
  ): void {
    this.paint(this.place(placement), coloring, selection, look);
  }

  /** Null shows nothing. */
  setView(view: View | null, radius: number): void {
    if (view !== this.view) this.restart();
    this.view = view;
    this.radius = radius;
  }

  restart(): void {
    this.mustClear = true;
    this.cursor = 0;
    this.remaining = this.codes.count;
  }

  renderBatch(renderer: WebGLRenderer): void {
    const now = performance.now();
    if (this.timed) this.batch = nextBatch(this.timed.count, now - this.timed.start);
    this.timed = null;
    if (this.mustClear) renderer.clear();
    this.mustClear = false;
    if (!this.view) this.remaining = 0;
    if (!this.view || this.remaining === 0) return;

    const rows = this.codes.count;
    const count = this.isSmall ? rows : Math.min(this.batch, this.remaining, rows - this.cursor);
    this.material.setOutline(this.radius * renderer.getPixelRatio(), this.isSmall);
    this.object.geometry.setDrawRange(this.cursor, count);
    renderer.render(this.object, this.view.camera);
    this.cursor = (this.cursor + count) % rows;
    this.remaining -= count;
    if (!this.isSmall && count >= Math.min(this.batch, rows)) this.timed = { count, start: now };
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.material.dispose();
  }
}
