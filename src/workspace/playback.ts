import type { StepInfo } from '../workers/jobs/fit';
import type { Landing } from './inputs';
import type { Store, WorkspaceState } from './state';

export const SPEEDS = [0.5, 1, 2, 4, 8];

export const lastStep = ({ result }: WorkspaceState): number => (result?.steps.length ?? 1) - 1;

const within = (step: number, last: number): number => Math.max(0, Math.min(step, last));

/** The step at which the last starting centre is placed. */
export const seededStep = (steps: StepInfo[]): number =>
  steps.findIndex(({ kind }) => kind !== 'seed') - 1;

/** Where the timeline of a new result starts. */
export function landed(
  landing: Landing,
  steps: StepInfo[],
  reducedMotion: boolean,
): Pick<WorkspaceState, 'step' | 'playing'> {
  if (landing === 'play' && !reducedMotion) return { step: 0, playing: steps.length > 1 };
  const step = landing === 'seeded' ? seededStep(steps) : landing;
  return {
    step: within(typeof step === 'number' ? step : Infinity, steps.length - 1),
    playing: false,
  };
}

const STEP_MS = 900;
/** Long runs play faster, so that none takes much more than this at normal speed. */
const LONGEST_RUN_MS = 40_000;
const SHORTEST_STEP_MS = 150;

export function stepDuration(state: WorkspaceState): number {
  const fitted = Math.max(SHORTEST_STEP_MS, LONGEST_RUN_MS / (lastStep(state) + 1));
  return Math.min(STEP_MS, fitted) / state.speed;
}

export interface PlaybackActions {
  goToStep: (step: number, playing?: boolean) => void;
  stepBy: (count: number) => void;
  togglePlaying: () => void;
  setSpeed: (speed: number) => void;
}

/** `present` resolves once a step is on screen, so that playback never runs ahead of the picture. */
export function playbackActions(store: Store, present: () => Promise<void>): PlaybackActions {
  const { getState, setState } = store;
  const goToStep = (step: number, playing = false): void =>
    setState((state) => ({
      step: within(step, lastStep(state)),
      playing: playing && step < lastStep(state),
    }));

  let timer: ReturnType<typeof setTimeout> | undefined;
  function scheduleNextStep(): void {
    clearTimeout(timer);
    const state = getState();
    if (state.playing)
      timer = setTimeout(() => goToStep(state.step + 1, true), stepDuration(state));
  }
  store.subscribe((state, before) => {
    const keys = ['step', 'playing', 'speed', 'result'] as const;
    if (keys.every((key) => state[key] === before[key])) return;
    clearTimeout(timer);
    void present().then(scheduleNextStep);
  });

  return {
    goToStep,
    stepBy: (count) => goToStep(getState().step + count),
    togglePlaying() {
      const state = getState();
      if (state.playing) goToStep(state.step);
      else goToStep(state.step >= lastStep(state) ? 0 : state.step, true);
    },
    setSpeed: (speed) => setState({ speed }),
  };
}
