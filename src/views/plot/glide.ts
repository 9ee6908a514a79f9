import type { Position, SceneCenter } from '../../workspace/scene';
import { sameItems } from './memo';

export const eased = (share: number): number => share * share * (3 - 2 * share);

/** Where the centres are at each moment, on their way to the scene's positions. */
export class Glide {
  private targets: SceneCenter[] = [];
  private origins = new Map<number, Position>();
  private start = 0;
  private duration = 0;
  private held: { id: number; position: Position; dropped: boolean } | null = null;

  aim(targets: SceneCenter[], duration: number, now: number): void {
    if (targets === this.targets) return;
    const onCourse =
      targets.length === this.targets.length &&
      targets.every(({ id, position }, i) => {
        const old = this.targets[i];
        return id === old.id && sameItems(position, old.position);
      });
    // A scene that changes only colours must not cut a glide short.
    if (!onCourse || this.held?.dropped) {
      this.origins = new Map(this.at(now).map(({ id, position }) => [id, position]));
      this.start = now;
      this.duration = duration;
    }
    if (this.held?.dropped) this.held = null;
    this.targets = targets;
  }

  /** Keeps a centre under the pointer. Once dropped, it stays there until the centres change. */
  hold(id: number, position: Position, dropped: boolean): void {
    this.held = { id, position, dropped };
  }

  release(): void {
    this.held = null;
  }

  finish(): void {
    this.duration = 0;
  }

  isMoving(now: number): boolean {
    return now < this.start + this.duration;
  }

  /** Each trail ends where its centre is now. */
  at(now: number): SceneCenter[] {
    const share = this.isMoving(now) ? eased((now - this.start) / this.duration) : 1;
    return this.targets.map((center) => {
      const { id, position: target, trail } = center;
      if (this.held?.id === id) return { ...center, position: this.held.position, trail: [] };
      const origin = share < 1 ? this.origins.get(id) : undefined;
      const position = origin?.map((from, i) => from + (target[i] - from) * share) ?? target;
      const past = sameItems(trail.at(-1) ?? [], target) ? trail.slice(0, -1) : trail;
      return { ...center, position, trail: [...past, position] };
    });
  }
}
