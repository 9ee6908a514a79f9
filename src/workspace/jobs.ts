import { type FitSettings, methodOf } from '../methods/settings';
import type { Ask } from '../workers/client';
import type { TableRequest } from '../workers/jobs/data';
import type { FitRequest } from '../workers/jobs/fit';
import type { Inputs } from './inputs';
import { LatestJob } from './latest-job';
import { readOptions } from './reading';
import {
  featureSettings,
  fitSettings,
  generatorKeys,
  layoutSettings,
  reduceSettings,
  sweepSettings,
} from './requests';
import { DEFAULTS, isGenerator, isSample, pick, type Settings, takesK } from './settings';
import type { Analysis, Phase, RunRecord, Store } from './state';

export type Part<Name extends keyof Analysis> = NonNullable<Analysis[Name]>;
type JobFor<Name extends keyof Analysis> = LatestJob<Omit<Part<Name>, 'key'>>;

function tableRequest({ settings, file, language }: Inputs): TableRequest {
  const { data, group } = settings;
  if (isGenerator(data)) {
    const all = { ...DEFAULTS, ...pick(settings, generatorKeys(settings)) };
    return { from: 'generator', name: data, settings: all };
  }
  const options = readOptions(settings);
  if (data !== 'file') return { from: 'sample', name: data, language, options, group };
  return { from: 'file', file: file!, options, group };
}

export function tableKey({ settings, file, language }: Inputs): string {
  const details = isGenerator(settings.data)
    ? pick(settings, generatorKeys(settings))
    : [readOptions(settings), settings.group, isSample(settings.data) && language];
  return JSON.stringify([settings.data === 'file' ? file?.id : settings.data, details]);
}

const scaledKey = (inputs: Inputs): string =>
  tableKey(inputs) + JSON.stringify(featureSettings(inputs.settings));

export const dataKey = (inputs: Inputs): string =>
  scaledKey(inputs) + JSON.stringify(reduceSettings(inputs.settings));

export const sweepKey = (inputs: Inputs): string | null =>
  inputs.settings.sweep ? dataKey(inputs) + JSON.stringify(sweepSettings(inputs.settings)) : null;

/** Colours come from the work, so other work on the same data has a result of its own. */
const resultKey = (inputs: Inputs, settings: FitSettings): string =>
  dataKey(inputs) + JSON.stringify([settings, inputs.workId]);

/** From this many multiplications a pass over the rows, a fit is slow enough to need a preview. */
const PREVIEW_FROM_WORK = 1_000_000;
const PREVIEW_FROM_ROWS = 20_000;

function deservesPreview(inputs: Inputs, data: Part<'data'>, settings: FitSettings): boolean {
  return (
    inputs.landing === 'end' &&
    methodOf(settings.algo).traits.previews === true &&
    takesK(inputs.settings) &&
    data.rows >= PREVIEW_FROM_ROWS &&
    data.rows * (data.reduction?.dims ?? data.features.length) * settings.k >= PREVIEW_FROM_WORK
  );
}

/** Each method asks the data worker for one thing, unless that is on screen or on its way. */
export class Jobs {
  private readonly store: Store;
  private readonly ask: Ask;
  private readonly latest = {
    table: new LatestJob() as JobFor<'table'>,
    data: new LatestJob() as JobFor<'data'>,
    reduced: new LatestJob() as JobFor<'data'>,
    unfolding: new LatestJob<Partial<Part<'projection'>>>(),
    projection: new LatestJob() as JobFor<'projection'>,
    columnColors: new LatestJob() as JobFor<'columnColors'>,
    result: new LatestJob() as JobFor<'result'>,
    sweep: new LatestJob() as JobFor<'sweep'>,
    pinnedData: new LatestJob() as JobFor<'data'>,
    pinnedReduced: new LatestJob() as JobFor<'data'>,
    pinnedResult: new LatestJob() as JobFor<'result'>,
  };

  constructor(store: Store, ask: Ask) {
    this.store = store;
    this.ask = ask;
  }

  /** Stops, without delay, whatever these inputs have no use for. Null stops everything. */
  cancelOtherThan(inputs: Inputs | null): void {
    const { table, data, reduced, projection, unfolding, columnColors, result, sweep } =
      this.latest;
    table.cancelUnlessFrom(inputs && tableKey(inputs));
    for (const job of [data, projection, unfolding, columnColors]) {
      job.cancelUnlessFrom(inputs && scaledKey(inputs));
    }
    for (const job of [reduced, result]) job.cancelUnlessFrom(inputs && dataKey(inputs));
    sweep.cancelUnlessFrom(inputs && sweepKey(inputs));
    this.latest.pinnedData.cancel();
    this.latest.pinnedReduced.cancel();
    this.latest.pinnedResult.cancel();
  }

  cancelFit(): void {
    this.latest.result.cancel();
  }

  table(inputs: Inputs): Promise<Part<'table'>> {
    return this.latest.table.obtain(tableKey(inputs), this.store.getState().table, (signal) =>
      this.ask('data', 'loadTable', tableRequest(inputs), this.withProgress(signal)),
    );
  }

  /** The rows before any reduction. */
  scaled(inputs: Inputs, tableId: string): Promise<Part<'data'>> {
    return this.prepare(this.latest.data, inputs, tableId);
  }

  /** The rows to cluster. */
  data(inputs: Inputs, scaled: Part<'data'>): Promise<Part<'data'>> {
    return this.reduce(this.latest.reduced, inputs, scaled);
  }

  projection(inputs: Inputs, scaled: Part<'data'>): Promise<Part<'projection'>> {
    const settings = layoutSettings(inputs.settings);
    const { projection } = this.store.getState();
    const unseeded = scaled.key + JSON.stringify({ ...settings, seed: undefined });
    // Only UMAP depends on the seed, so any other picture stays as it is, zoom and all.
    const stays = projection?.key.startsWith(unseeded) && projection.layout !== 'umap';
    const key = stays ? projection!.key : `${unseeded}${settings.seed};`;
    this.latest.unfolding.cancelUnlessFrom(key);
    return this.latest.projection.obtain(key, projection, (signal) =>
      this.ask('embed', 'projectData', { dataId: scaled.id, settings }, { signal }),
    );
  }

  /** Turns the plot on screen into the UMAP that it stands in for, if it stands in for one. */
  async unfold({ settings: { seed } }: Inputs, scaled: Part<'data'>): Promise<void> {
    const { getState, setState } = this.store;
    const start = getState().projection;
    if (!start?.unfolds) return;
    const dims = start.view === '3d' ? 3 : 2;
    const request = { dataId: scaled.id, projectionId: start.id, dims, seed } as const;
    const show = (change: Partial<Part<'projection'>>): void => {
      const { projection } = getState();
      if (projection?.id !== start.id) return;
      setState({ projection: { ...projection, ...change, key: projection.key } });
    };
    const unfolded = this.latest.unfolding.obtain(start.key + start.id, null, (signal) =>
      this.ask('embed', 'unfold', request, {
        ...this.withProgress(signal, 'unfolding'),
        background: true,
        onPartial: show,
      }),
    );
    show(await unfolded);
  }

  columnColors(data: Part<'data'>, column: number): Promise<Part<'columnColors'>> {
    const onScreen = this.store.getState().columnColors;
    return this.latest.columnColors.obtain(data.key + column, onScreen, async (signal) => ({
      colors: await this.ask('explain', 'colors', { dataId: data.id, column }, { signal }),
    }));
  }

  result(inputs: Inputs, data: Part<'data'>, settings: FitSettings): Promise<Part<'result'>> {
    const { getState, setState } = this.store;
    const key = resultKey(inputs, settings);
    return this.latest.result.obtain(key, getState().result, async (signal) => {
      const request = this.fitRequest(inputs, data, settings);
      const { projection } = getState();
      if (projection && getState().data === data && deservesPreview(inputs, data, settings)) {
        const projectionId = projection.id;
        const preview = await this.ask('fit', 'preview', { ...request, projectionId }, { signal });
        if (getState().projection === projection) setState({ preview });
        request.previous = preview.identities;
      }
      return { ...(await this.ask('fit', 'fit', request, this.withProgress(signal))), settings };
    });
  }

  sweep(inputs: Inputs, dataId: string, key: string): Promise<Part<'sweep'>> {
    const { sweep } = this.store.getState();
    const request = { dataId, settings: sweepSettings(inputs.settings) };
    return this.latest.sweep.obtain(key, sweep?.finished ? sweep : null, async (signal) => ({
      ...(await this.ask('sweep', 'chooseK', request, {
        signal,
        background: true,
        onPartial: (partial) =>
          this.store.setState({ sweep: { ...partial, key, finished: false } }),
      })),
      finished: true,
    }));
  }

  /** Only a run's settings are kept, so after a reload or a crash it is made again. */
  async pinnedRun(current: Inputs, tableId: string, settings: Settings): Promise<RunRecord> {
    const inputs = { ...current, settings };
    const scaled = await this.prepare(this.latest.pinnedData, inputs, tableId);
    const data = await this.reduce(this.latest.pinnedReduced, inputs, scaled);
    const fit = fitSettings(settings, settings.k ?? 1);
    const result = await this.latest.pinnedResult.obtain(
      resultKey(inputs, fit),
      null,
      async (signal) => ({
        ...(await this.ask(
          'fit',
          'fit',
          this.fitRequest(inputs, data, fit),
          this.withProgress(signal),
        )),
        settings: fit,
      }),
    );
    return { data, result, settings };
  }

  private prepare(job: JobFor<'data'>, inputs: Inputs, tableId: string): Promise<Part<'data'>> {
    const request = { tableId, settings: featureSettings(inputs.settings) };
    const { data } = this.store.getState();
    return job.obtain(scaledKey(inputs), data?.scaled ?? data, (signal) =>
      this.ask('data', 'prepareData', request, this.withProgress(signal)),
    );
  }

  private reduce(job: JobFor<'data'>, inputs: Inputs, scaled: Part<'data'>): Promise<Part<'data'>> {
    const settings = reduceSettings(inputs.settings);
    if (!settings || scaled.rows === 0) return Promise.resolve(scaled);
    const request = { dataId: scaled.id, settings };
    return job.obtain(dataKey(inputs), this.store.getState().data, async (signal) => ({
      ...scaled,
      ...(await this.ask('embed', 'reduceData', request, this.withProgress(signal))),
      scaled,
    }));
  }

  private fitRequest({ workId }: Inputs, data: Part<'data'>, settings: FitSettings): FitRequest {
    const { identities, names } = this.store.getState().works[workId!];
    return { dataId: data.id, settings, previous: identities, namedClusters: names };
  }

  /** Work that goes on beside other work names its phase, and shows its progress only then. */
  private withProgress(
    signal: AbortSignal,
    phase?: Phase,
  ): { signal: AbortSignal; onProgress: (share: number) => void } {
    const onProgress = (share: number): void => {
      const { activity } = this.store.getState();
      if (activity && activity.phase === (phase ?? activity.phase)) {
        this.store.setState({ activity: { ...activity, share } });
      }
    };
    return { signal, onProgress };
  }
}
