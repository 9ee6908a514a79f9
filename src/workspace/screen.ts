import type { Inputs } from './inputs';
import type { Arrangement, Analysis, DetailsTab, Screen } from './state';

type Arranged = Pick<Arrangement, 'screen'> &
  Pick<Inputs, 'settings'> &
  Partial<Pick<Analysis, 'table'>>;

/** A picture needs the room of two plots, and is there to be watched. */
const usualScreen = ({ settings, table }: Arranged): Screen =>
  settings.data === 'file' && !table?.isPicture ? 'explore' : 'watch';

export const screenOf = (state: Arranged): Screen => state.screen ?? usualScreen(state);

/** Choosing the screen that suits the data leaves later choices to the data again. */
export function withScreen(state: Arranged, screen: Screen): Partial<Arrangement> {
  return {
    screen: screen === usualScreen(state) ? null : screen,
    explaining: screen === 'present',
    tab: null,
  };
}

/** Explore has a column for the details, so they are never folded away. */
export const tabOf = (state: Arranged & Pick<Arrangement, 'tab'>): DetailsTab | null =>
  state.tab ?? (screenOf(state) === 'explore' ? 'clusters' : null);

/** Explore shows the finished result, and plays only when asked to. */
export function withLandingFor(state: Arranged & Inputs, inputs: Inputs): Inputs {
  const table = inputs.file === state.file ? state.table : null;
  const skips =
    inputs.landing === 'play' && screenOf({ ...inputs, screen: state.screen, table }) === 'explore';
  return skips ? { ...inputs, landing: 'end' } : inputs;
}
