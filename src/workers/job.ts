import type { JobContext } from '../core/pool';

/** What a job runs with. A job is an exported `(input, job) => output` in a module of `jobs/`. */
export interface Job<Partial = never> extends JobContext {
  /** Sends the caller a result that is not final. */
  partial(value: Partial): void;
  /** Marks an array of the output to be moved instead of copied. The job must not keep it. */
  move<View extends ArrayBufferView>(view: View): View;
}
