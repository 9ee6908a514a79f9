import type { Inputs } from './inputs';
import type { Settings } from './settings';
import type { Arrangement, DetailsTab, Screen } from './state';

type Arranged = Pick<Arrangement, 'screen'> & Pick<Inputs, 'settings'>;

const usualScreen = ({ data }: Settings): Screen => (data === 'file' ? 'explore' : 'watch');

export const screenOf = ({ screen, settings }: Arranged): Screen => screen ?? usualScreen(settings);

/** Choosing the screen that suits the data leaves later choices to the data again. */
export function withScreen(state: Arranged, screen: Screen): Partial<Arrangement> {
  return {
    screen: screen === usualScreen(state.settings) ? null : screen,
    explaining: screen === 'present',
    tab: null,
  };
}

/** Explore has a column for the details, so they are never folded away. */
export const tabOf = (state: Arranged & Pick<Arrangement, 'tab'>): DetailsTab | null =>
  state.tab ?? (screenOf(state) === 'explore' ? 'clusters' : null);

/** Explore shows the finished result, and plays only when asked to. */
export function withLandingFor(screen: Screen | null, inputs: Inputs): Inputs {
  const skips = inputs.landing === 'play' && screenOf({ ...inputs, screen }) === 'explore';
  return skips ? { ...inputs, landing: 'end' } : inputs;
}
