import { type FitSettings, methodOf } from '../methods/settings';
import { ask } from '../workers/client';
import type { TableRequest } from '../workers/jobs/data';
import type { FitRequest } from '../workers/jobs/fit';
import { type Analysis, useAnalysis } from './analysis';
import type { Inputs } from './inputs';
import { identitiesBefore, namedClustersOf, subjectOf } from './names';
import { featureSettings, generatorKeys, readOptions, sweepSettings, viewFor } from './requests';
import { DEFAULTS, isGenerator, pick, takesK } from './settings';
import { Slot } from './slot';

// Each stage asks the data worker for one thing, unless it already has it or is on its way.

type Part<Name extends keyof Analysis> = NonNullable<Analysis[Name]>;
type SlotFor<Name extends keyof Analysis> = Slot<Omit<Part<Name>, 'key'>>;

const tableSlot: SlotFor<'table'> = new Slot();
const dataSlot: SlotFor<'data'> = new Slot();
const projectionSlot: SlotFor<'projection'> = new Slot();
const resultSlot: SlotFor<'result'> = new Slot();
const sweepSlot: SlotFor<'sweep'> = new Slot();

const onScreen = useAnalysis.getState;

export function tableKey(inputs: Inputs): string {
  const { settings } = inputs;
  const details = isGenerator(settings.data)
    ? pick(settings, generatorKeys(settings))
    : readOptions(settings);
  return subjectOf(inputs) + JSON.stringify(details);
}

const dataKey = (inputs: Inputs): string =>
  tableKey(inputs) + JSON.stringify(featureSettings(inputs.settings));

export const sweepKey = (inputs: Inputs): string | null =>
  inputs.settings.sweep ? dataKey(inputs) + JSON.stringify(sweepSettings(inputs.settings)) : null;

/** Stops, without delay, whatever these inputs have no use for. Null stops everything. */
export function cancelOtherThan(inputs: Inputs | null): void {
  const key = inputs && dataKey(inputs);
  tableSlot.cancelUnless(inputs && tableKey(inputs));
  dataSlot.cancelUnless(key);
  projectionSlot.cancelUnlessFrom(key);
  resultSlot.cancelUnlessFrom(key);
  sweepSlot.cancelUnless(inputs && sweepKey(inputs));
}

export const cancelFit = (): void => resultSlot.cancelUnless(null);

function showProgress(share: number): void {
  const { activity } = onScreen();
  if (activity) useAnalysis.setState({ activity: { ...activity, share } });
}

function tableRequest({ settings, file }: Inputs): TableRequest {
  const { data } = settings;
  if (isGenerator(data)) {
    const all = { ...DEFAULTS, ...pick(settings, generatorKeys(settings)) };
    return { from: 'generator', name: data, settings: all };
  }
  const options = readOptions(settings);
  if (data !== 'file') return { from: 'sample', name: data, options };
  const { inputs, table } = onScreen();
  const copy = inputs?.settings.data === 'file' && inputs.file === file && table?.source?.file;
  return { from: 'file', file: copy || file!, options };
}

export function obtainTable(inputs: Inputs): Promise<Part<'table'>> {
  return tableSlot.obtain(tableKey(inputs), onScreen().table, (signal) =>
    ask('data', 'loadTable', tableRequest(inputs), { signal, onProgress: showProgress }),
  );
}

export function obtainData(inputs: Inputs, tableId: string): Promise<Part<'data'>> {
  const settings = featureSettings(inputs.settings);
  return dataSlot.obtain(dataKey(inputs), onScreen().data, (signal) =>
    ask('data', 'prepareData', { tableId, settings }, { signal, onProgress: showProgress }),
  );
}

export function obtainProjection(
  { settings }: Inputs,
  data: Part<'data'>,
): Promise<Part<'projection'>> {
  const view = viewFor(settings, data.features.length);
  const request = {
    dataId: data.id,
    count: view === '3d' ? 3 : 2,
    columns: settings.axis,
  } as const;
  const key = data.key + JSON.stringify([view, settings.axis]);
  return projectionSlot.obtain(key, onScreen().projection, async (signal) => ({
    ...(await ask('data', 'projectData', request, { signal })),
    view,
  }));
}

/** From this many multiplications a pass over the rows, a fit is slow enough to need a preview. */
const PREVIEW_FROM_WORK = 1_000_000;
const PREVIEW_FROM_ROWS = 20_000;

function deservesPreview(inputs: Inputs, data: Part<'data'>, settings: FitSettings): boolean {
  return (
    inputs.landing === 'end' &&
    onScreen().data === data &&
    methodOf(settings.algo).traits.previews === true &&
    takesK(inputs.settings) &&
    data.rows >= PREVIEW_FROM_ROWS &&
    data.rows * data.features.length * settings.k >= PREVIEW_FROM_WORK
  );
}

export function obtainResult(
  inputs: Inputs,
  data: Part<'data'>,
  settings: FitSettings,
): Promise<Part<'result'>> {
  const request = (): FitRequest => {
    const previous = identitiesBefore(inputs);
    return { dataId: data.id, settings, previous, namedClusters: namedClustersOf(inputs) };
  };
  return resultSlot.obtain(
    data.key + JSON.stringify(settings),
    onScreen().result,
    async (signal) => {
      const { projection } = onScreen();
      if (projection && deservesPreview(inputs, data, settings)) {
        const projectionId = projection.id;
        const preview = await ask('fit', 'preview', { ...request(), projectionId }, { signal });
        if (onScreen().projection === projection) {
          useAnalysis.setState({ preview: preview.frame, identities: preview.identities });
        }
      }
      return {
        ...(await ask('fit', 'fit', request(), { signal, onProgress: showProgress })),
        settings,
      };
    },
  );
}

export function obtainSweep(inputs: Inputs, dataId: string, key: string): Promise<Part<'sweep'>> {
  const { sweep } = onScreen();
  return sweepSlot.obtain(key, sweep?.verdict ? sweep : null, (signal) =>
    ask(
      'sweep',
      'chooseK',
      { dataId, settings: sweepSettings(inputs.settings) },
      {
        signal,
        background: true,
        onPartial: (partial) => useAnalysis.setState({ sweep: { ...partial, key } }),
      },
    ),
  );
}
