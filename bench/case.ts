import type { Browser } from '@playwright/test';

export interface Bench {
  browser: Browser;
  url: string;
  /** A temporary folder, removed at the end. */
  scratch: string;
  runs: number;
  seed: number;
  peers: boolean;
  profile: boolean;
}

/** Milliseconds. `cold` is the first run, which `warm` leaves out unless there was no other. */
export interface Times {
  cold: number;
  warm: number[];
}

export interface Race {
  ours: Times;
  peer: string;
  theirs?: Times;
  /** How many times as fast as the peer we mean to be. */
  target?: number;
  note?: string;
}

export interface Reading {
  what: string;
  value: number;
  unit: string;
  /** The target: the most that the value may be. */
  most?: number;
  note?: string;
}

export interface Findings {
  race(race: Race): void;
  read(reading: Reading): void;
  /** Fails the benchmark, unlike a missed target. */
  check(holds: boolean, otherwise: string): void;
}

export interface Case {
  name: string;
  run(bench: Bench, found: Findings): Promise<void>;
}

export const timesOf = (all: number[]): Times => ({
  cold: all[0],
  warm: all.length > 1 ? all.slice(1) : all,
});

export const short = (rows: number): string =>
  rows >= 1e6 ? `${rows / 1e6}M` : rows % 1000 === 0 ? `${rows / 1000}k` : String(rows);
