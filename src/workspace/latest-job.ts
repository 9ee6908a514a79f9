import type { Keyed } from './state';

/** The latest job of one kind. Asking for another key cancels it. */
export class LatestJob<Value extends object> {
  private current: {
    key: string;
    controller: AbortController;
    value: Promise<Keyed<Value>>;
  } | null = null;

  /** `onScreen` is reused when it has the key, as after a change that was rolled back. */
  obtain(
    key: string,
    onScreen: Keyed<Value> | null | undefined,
    start: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Keyed<Value>> {
    if (this.current?.key !== key) this.cancel();
    if (onScreen?.key === key) return Promise.resolve(onScreen);
    if (this.current) return this.current.value;
    const controller = new AbortController();
    const value = start(controller.signal).then((found) => ({ ...found, key }));
    const started = { key, controller, value };
    this.current = started;
    // A failure is not remembered, so that asking again tries again.
    value.catch(() => {
      if (this.current === started) this.current = null;
    });
    return value;
  }

  /** A key begins with the key of what it is made from. */
  cancelUnlessFrom(earlierKey: string | null): void {
    if (earlierKey === null || !this.current?.key.startsWith(earlierKey)) this.cancel();
  }

  cancel(): void {
    this.current?.controller.abort();
    this.current = null;
  }
}
