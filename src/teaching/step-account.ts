import { methodOf } from '../methods/settings';
import type { ShownStep, Working } from '../methods/shared/shown-step';
import { type DistanceTable, distanceTableOf } from './distance-table';

/** A step's line of pseudocode done with real numbers, and its table of distances. */
export async function accountOf(
  shown: ShownStep,
): Promise<{ working: Working | null; table: DistanceTable | null }> {
  const { settings, run, step } = shown;
  const { workings, distances } = (await methodOf(settings.algo).teaching()).teaching;
  return {
    working: (await workings[run.steps[step].kind]?.(shown)) ?? null,
    table: distances ? distanceTableOf(shown, distances(shown)) : null,
  };
}
