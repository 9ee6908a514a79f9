/**
 * How long work shares its thread. Loops call `if (pace.due()) await pace.rest()` at least every
 * few milliseconds, which lets messages in and so lets newer work cancel them.
 */
export interface Pace {
  /** Reads the clock: call it per block of rows, not per row. */
  due(): boolean;
  /** Throws `Cancelled` once the signal has fired. */
  rest(): Promise<void>;
  /** Reports the share done, from 0 to 1. */
  progress(share: number): void;
  signal: AbortSignal;
}

/** For work that nothing else waits behind. */
export const flatOut: Pace = {
  due: () => false,
  rest: () => Promise.resolve(),
  progress: () => {},
  signal: new AbortController().signal,
};

export function restAt(pace: Pace, share: number): Promise<void> {
  pace.progress(share);
  return pace.rest();
}

/** The pace of one stage, whose progress fills the range `from` to `to` of the whole. */
export function stage(pace: Pace, from: number, to = from): Pace {
  return {
    due: () => pace.due(),
    rest: () => pace.rest(),
    progress: (share) => pace.progress(from + share * (to - from)),
    signal: pace.signal,
  };
}

export function withoutProgress(pace: Pace): Pace {
  return { ...stage(pace, 0), progress() {} };
}
