/**
 * Work over many rows on the page's own thread. It yields wherever it may be interrupted. Unlike a
 * promise, short work then finishes within the frame that asked for it.
 */
export type Work<Result> = Generator<void, Result>;

const BLOCK = 16_384;
const SLICE_MS = 12;

export function* inBlocks(count: number, visit: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += BLOCK) {
    visit(from, Math.min(count, from + BLOCK));
    yield;
  }
}

/** Runs one piece of work at a time, in slices. The first slice runs at once. */
export class Slicer {
  private timer: ReturnType<typeof setTimeout> | undefined;

  get busy(): boolean {
    return this.timer !== undefined;
  }

  /** Replaces any work under way. */
  run<Result>(work: Work<Result>, onDone: (result: Result) => void): void {
    this.cancel();
    const until = performance.now() + SLICE_MS;
    do {
      const next = work.next();
      if (next.done) return onDone(next.value);
    } while (performance.now() < until);
    this.timer = setTimeout(() => this.run(work, onDone));
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
