import { type Matrix, rowOf } from '../../core/matrix';
import { type Message, type MessageKey, type MessageParams, message } from '../../messages/message';
import type { Shape } from '../run';
import type { FitSettings } from '../settings';
import type { Fit, FitEvent } from './events';
import type { Scene } from './frames';
import { centerAt } from './geometry';
import type { Solution } from './search';
import { greedyTrials, isGiven } from './seeding';
import { measureOf, shareFallen, shownCost } from './wording';

/** More centres than this are placed several to a step. */
const MOST_SEED_STEPS = 10;

type Told<Type> = Extract<FitEvent, { type: Type }>;

/** Turns a fit's events into steps, remembering what each sentence compares with. */
export class Narrator {
  private readonly matrix: Matrix;
  private readonly settings: FitSettings;
  private wearing: Float64Array | undefined;
  private cost = 0;
  private optima: number[] = [];

  constructor(matrix: Matrix, settings: FitSettings) {
    this.matrix = matrix;
    this.settings = settings;
  }

  scenesOf(event: FitEvent): Scene[] {
    const { centers } = event;
    switch (event.type) {
      case 'start':
        return this.seeding(event);
      case 'distinct':
        return [
          this.scene('seed', centers, 'kmeans.seed.distinct', { count: this.count(centers) }),
        ];
      case 'restart': {
        const { winner, restarts } = event;
        return [this.scene('seed', centers, 'kmeans.restart', { winner, restarts })];
      }
      case 'assign':
        return [this.assignment(event)];
      case 'relocate':
        return [this.relocation(event)];
      case 'update': {
        const key = event.cost === undefined ? 'kmeans.update.plain' : 'kmeans.update';
        const middle = message(`kmeans.middle.${this.settings.metric}`);
        return [this.scene('update', centers, key, { shift: event.shift, middle }, event.cost)];
      }
      case 'converged':
        return [this.optimum(event.fit)];
      case 'split':
        return [this.splitting(event)];
      case 'merge':
        return [this.merging(event)];
    }
  }

  ending({ centers, cost, last, first, refinement, distinct }: Solution): Scene {
    this.wearing = centers;
    const done = (key: MessageKey, params: MessageParams): Scene => ({
      ...this.scene('done', centers, key, params, cost),
      // Dropping an empty cluster renumbers the rest.
      reborn: centers === last.centers ? undefined : [...last.sizes.keys()],
    });
    if (distinct) return done('kmeans.done.distinct', { count: distinct });
    const reason = this.reason(last);
    if (!refinement) return done('kmeans.done', { reason });
    const { moves, exhausted } = refinement;
    if (moves === 0) return done('kmeans.done.unmoved', { reason });
    const gain = shareFallen(first.cost, cost);
    return done(exhausted ? 'kmeans.done.refined' : 'kmeans.done.moveLimit', {
      count: moves,
      gain,
    });
  }

  private seeding({ centers, init }: Told<'start'>): Scene[] {
    const k = this.count(centers);
    const given = isGiven(init);
    const batch = given ? k : Math.ceil(k / MOST_SEED_STEPS);
    const spread = init === 'greedy' || init === 'farthest';
    const scenes: Scene[] = [];
    for (let from = 0; from < k;) {
      const opening = spread && from === 0;
      const to = Math.min(k, from + (opening ? 1 : batch));
      const params = {
        count: to - from,
        center: from,
        placed: to,
        left:
          to < k ? message('kmeans.seed.left', { left: k - to }) : message('kmeans.seed.allPlaced'),
        k,
        trials: greedyTrials(k),
      };
      const key = opening ? 'kmeans.seed.opening' : (`kmeans.seed.${init}` as const);
      const scene = this.scene('seed', centers.slice(0, to * this.matrix.dims), key, params);
      if (init === 'first') scene.step.row = from;
      scenes.push(scene);
      from = to;
    }
    return scenes;
  }

  private assignment({ centers, changed, cost }: Told<'assign'>): Scene {
    this.wearing = centers;
    if (changed === undefined) {
      return this.scene('assign', centers, 'kmeans.assign.all', { count: this.matrix.rows }, cost);
    }
    const key = changed === 0 ? 'kmeans.assign.none' : 'kmeans.assign';
    return this.scene('assign', centers, key, { count: changed }, cost);
  }

  private relocation({ centers, moves }: Told<'relocate'>): Scene {
    const params = { count: moves.length };
    return {
      ...this.scene('relocate', centers, 'kmeans.relocate', params, this.cost),
      shapes: moves.map(({ cluster, row }) => ({
        type: 'spot',
        at: rowOf(this.matrix, row).slice(),
        cluster,
      })),
    };
  }

  private optimum(fit: Fit): Scene {
    const before = this.optima.at(-1);
    this.optima.push(fit.cost);
    const params = { reason: this.reason(fit), gain: shareFallen(before ?? 0, fit.cost) };
    const key = before === undefined ? 'kmeans.converged' : 'kmeans.converged.better';
    return this.scene('converged', fit.centers, key, params, fit.cost);
  }

  private splitting({ centers, parents, cost, sample, outlying }: Told<'split'>): Scene {
    const { dims } = this.matrix;
    const k = this.count(centers) - parents.length;
    const params = { count: parents.length, sample: sample ?? 0 };
    this.wearing = centers;
    const scene = sample
      ? this.scene('split', centers, 'kmeans.split.sample', params)
      : this.scene(
          'split',
          centers,
          outlying ? 'kmeans.split.outlying' : 'kmeans.split',
          params,
          cost,
        );
    const shapes = parents.map((parent, i): Shape => ({
      type: 'line',
      from: centerAt(centers, dims, parent).slice(),
      to: centerAt(centers, dims, k + i).slice(),
      cluster: parent,
    }));
    return { ...scene, shapes, reborn: parents.map((_, i) => k + i) };
  }

  private merging({ centers, mergers, reborn, cost, sample }: Told<'merge'>): Scene {
    this.wearing = centers;
    const params = { count: mergers.length, k: this.count(centers) };
    const shapes = mergers.flatMap(({ from, into }) =>
      from.flatMap((at): Shape[] => [
        { type: 'spot', at },
        { type: 'line', from: at, to: into, dashed: true },
      ]),
    );
    const key = `kmeans.merge.${this.settings.merge}` as const;
    const scene = this.scene('merge', centers, key, params, sample ? undefined : cost);
    return { ...scene, shapes, reborn };
  }

  private reason({ stop, iterations }: Fit): Message {
    const { tol } = this.settings;
    if (stop === 'limit') return message('kmeans.stop.limit', { count: iterations });
    if (stop === 'settled') return message('kmeans.stop.settled', { count: iterations });
    return message(tol > 0 ? 'kmeans.stop.tolerance' : 'kmeans.stop.still', {
      count: iterations,
      tol,
    });
  }

  private count(centers: Float64Array): number {
    return centers.length / this.matrix.dims;
  }

  /** With a cost, the sentence can also use `cost` and `fall`, the share lost since the last. */
  private scene(
    kind: string,
    centers: Float64Array,
    key: MessageKey,
    params: MessageParams,
    cost?: number,
  ): Scene {
    const { metric } = this.settings;
    const figures: MessageParams = { ...params, measure: measureOf(metric) };
    if (cost !== undefined) {
      figures.cost = shownCost(cost, metric);
      figures.fall = shareFallen(this.cost, cost);
      this.cost = cost;
    }
    const sse = metric === 'euclidean' ? cost : undefined;
    return { step: { kind, sentence: message(key, figures), centers, sse }, wearing: this.wearing };
  }
}
