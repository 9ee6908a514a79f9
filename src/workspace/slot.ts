import type { Keyed } from './analysis';

/** One stage's latest piece of work. Asking for another key cancels it. */
export class Slot<Value extends object> {
  private current: {
    key: string;
    controller: AbortController;
    value: Promise<Keyed<Value>>;
  } | null = null;

  /** `onScreen` is reused when it has the key, as after a change that was rolled back. */
  obtain(
    key: string,
    onScreen: Keyed<Value> | null,
    start: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Keyed<Value>> {
    this.cancelUnless(key);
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

  /** Keys begin with the key of the stage before. */
  cancelUnlessFrom(earlierKey: string | null): void {
    if (earlierKey === null || !this.current?.key.startsWith(earlierKey)) this.cancelUnless(null);
  }

  cancelUnless(key: string | null): void {
    if (this.current?.key === key) return;
    this.current?.controller.abort();
    this.current = null;
  }
}
