import { type Message, message } from '../../messages/message';
import type { Method, Outcome, Step } from '../run';
import type { FitSettings } from '../settings';
import { withRows } from './engine/lease';
import type { Watcher } from './events';
import { type Scene, frameOf } from './frames';
import { centersRule } from '../rule';
import { Narrator } from './narration';
import { type Solution, search } from './search';
import { wantedK } from './seeding';
import { recountSse } from './recount';
import { stream } from './stream';
import { fewDistinct } from './wording';

function noticesOf({ k, last, distinct }: Solution, settings: FitSettings): Message[] {
  if (distinct) return [fewDistinct(distinct, wantedK(settings), settings.metric)];
  const notices: Message[] = [];
  if (last.stop === 'limit') {
    notices.push(message('kmeans.notice.limit', { count: settings.maxIter }));
  }
  if (k < last.sizes.length) {
    notices.push(message('kmeans.notice.empty', { count: last.sizes.length - k }));
  }
  return notices;
}

export const kmeans: Method = (matrix, settings, context) =>
  stream<Step, Outcome>(async (emit) => {
    const { metric } = settings;
    const { pace } = context;
    const narrator = new Narrator(matrix, settings);
    const scenes: Scene[] = [];
    const show = (scene: Scene): void => {
      scenes.push(scene);
      emit(scene.step);
    };
    let furthest = 0;
    const watcher: Watcher = {
      tell: (event) => narrator.scenesOf(event).forEach(show),
      progress: (share) => pace.progress((furthest = Math.max(furthest, share))),
    };

    const job = { metric, k: wantedK(settings) };
    const { distances, ...solution } = await withRows(matrix, job, context, async (rows) => ({
      ...(await search(rows, settings, watcher)),
      distances: rows.distances,
    }));
    const { k, labels, centers, sizes, cost, first } = solution;
    const sse = metric === 'euclidean' ? cost : await recountSse(matrix, solution, pace);
    show(narrator.ending(solution));
    pace.progress(1);
    return {
      k,
      labels,
      centers,
      sizes,
      sse,
      iterations: first.iterations,
      distances,
      resolved: {},
      notices: noticesOf(solution, settings),
      rule: centersRule(centers, matrix.dims, metric),
      frameAt: (step, current) => frameOf(matrix, metric, scenes, step, current),
    };
  });

const fromCanopies: Method = async function* (matrix, settings, context) {
  const { canopyCenters } = await import('../canopy/canopy');
  const { centers, resolved, notices } = await canopyCenters(matrix, settings, context);
  const outcome = yield* kmeans(matrix, { ...settings, start: centers }, context);
  return { ...outcome, resolved, notices: [...notices, ...outcome.notices] };
};

/** Also finds the canopies, where they are the start. */
export const kmeansFromAnyStart: Method = (matrix, settings, context) =>
  (settings.init === 'canopy' ? fromCanopies : kmeans)(matrix, settings, context);
