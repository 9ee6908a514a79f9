import { create } from 'zustand';
import type { StepInfo } from '../workers/jobs/fit';
import { useAnalysis } from './analysis';
import { useAppearance } from './appearance';
import type { Landing } from './inputs';

export const SPEEDS = [0.5, 1, 2, 4, 8];

interface Playback {
  step: number;
  playing: boolean;
  speed: number;
}

export const usePlayback = create<Playback>(() => ({ step: 0, playing: false, speed: 1 }));

export const lastStep = (): number => (useAnalysis.getState().result?.steps.length ?? 1) - 1;

export function goToStep(step: number): void {
  usePlayback.setState({ step: Math.max(0, Math.min(step, lastStep())), playing: false });
}

export const stepBy = (count: number): void => goToStep(usePlayback.getState().step + count);

export function togglePlaying(): void {
  const { step, playing } = usePlayback.getState();
  if (playing) usePlayback.setState({ playing: false });
  else usePlayback.setState({ playing: lastStep() > 0, step: step >= lastStep() ? 0 : step });
}

/** Puts the timeline where a new result should start. */
export function land(landing: Landing, steps: StepInfo[]): void {
  if (landing === 'play' && !useAppearance.getState().reducedMotion) {
    usePlayback.setState({ step: 0, playing: steps.length > 1 });
  } else if (landing === 'seeded') {
    goToStep(steps.findIndex(({ kind }) => kind !== 'seed') - 1);
  } else {
    goToStep(typeof landing === 'number' ? landing : Infinity);
  }
}

const STEP_MS = 900;
/** Long runs play faster, so that none takes much more than this at normal speed. */
const LONGEST_RUN_MS = 40_000;
const SHORTEST_STEP_MS = 150;

export function stepDuration(): number {
  const fitted = Math.max(SHORTEST_STEP_MS, LONGEST_RUN_MS / (lastStep() + 1));
  return Math.min(STEP_MS, fitted) / usePlayback.getState().speed;
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** Called once a step is on screen, so that playback never runs ahead of the picture. */
export function scheduleNextStep(): void {
  clearTimeout(timer);
  const scheduledAt = usePlayback.getState();
  if (!scheduledAt.playing) return;
  timer = setTimeout(() => {
    if (usePlayback.getState() !== scheduledAt) return;
    const step = Math.min(scheduledAt.step + 1, lastStep());
    usePlayback.setState({ step, playing: step < lastStep() });
  }, stepDuration());
}
