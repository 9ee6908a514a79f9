import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';
import type { Method, Outcome, Step } from './run';
import type { Algorithm, FitSettings } from './settings';

const METHODS: Record<Algorithm, () => Promise<Method>> = {
  kmeans: async () => (await import('./kmeans/kmeans')).kmeans,
  bisecting: async () => (await import('./bisecting/bisecting')).bisecting,
  canopy: async () => (await import('./canopy/canopy')).canopy,
  meanshift: async () => (await import('./meanshift/meanshift')).meanShift,
  dbscan: async () => (await import('./dbscan/dbscan')).dbscan,
};

function startFromCanopies(kmeans: Method): Method {
  return async function* (
    matrix: Matrix,
    settings: FitSettings,
    context: JobContext,
  ): AsyncGenerator<Step, Outcome> {
    const { canopyCenters } = await import('./canopy/canopy');
    const { centers, resolved, notices } = await canopyCenters(matrix, settings, context);
    const outcome = yield* kmeans(matrix, { ...settings, start: centers }, context);
    return {
      ...outcome,
      resolved: { ...outcome.resolved, ...resolved },
      notices: [...notices, ...outcome.notices],
    };
  };
}

export async function methodFor({ algo, init }: FitSettings): Promise<Method> {
  const method = await METHODS[algo]();
  return algo === 'kmeans' && init === 'canopy' ? startFromCanopies(method) : method;
}
