import type { Matrix } from '../../core/matrix';

/** The result on screen, and the one that it is compared with. */
const KEPT = 2;

/** What a method has built for a matrix, kept so that a change of k need not build it again. */
export class Held<Built> {
  private readonly byMatrix = new WeakMap<Matrix, Map<string, Built>>();

  /** `settings` are those that the building depends on. What is held must also be `enough`. */
  async get(
    matrix: Matrix,
    settings: unknown[],
    build: () => Promise<Built>,
    enough: (built: Built) => boolean = () => true,
  ): Promise<Built> {
    const key = JSON.stringify(settings);
    const held = this.byMatrix.get(matrix) ?? new Map<string, Built>();
    this.byMatrix.set(matrix, held);
    const earlier = held.get(key);
    const built = earlier && enough(earlier) ? earlier : await build();
    held.delete(key);
    held.set(key, built);
    for (const oldest of [...held.keys()].slice(0, -KEPT)) held.delete(oldest);
    return built;
  }
}
