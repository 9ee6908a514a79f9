import { type Identity, type NamedCluster, recognise } from '../../profiles/identity';
import { nearestCenters } from '../../methods/kmeans/nearest';
import type { Rule } from '../../methods/rule';
import { finish, type Frame, type Outcome, type Step } from '../../methods/run';
import { type Algorithm, type FitSettings, methodOf } from '../../methods/settings';
import { summarize } from '../../methods/shared/summary';
import { takeRows } from '../../core/matrix';
import { stage } from '../../core/pace';
import { Random } from '../../core/random';
import { scaleStart } from '../../prepare/transform';
import type { Job } from '../job';
import { urgently } from '../pool';
import { type ProjectedFrame, projectFrame } from '../project-frame';
import { rowNamer } from '../row-names';
import { datasets, type HeldData, projections, runs } from '../handles';

export interface FitRequest {
  dataId: string;
  /** With `start` in the data's units: one value per number feature. */
  settings: FitSettings;
  previous: Identity[];
  namedClusters: NamedCluster[];
}

export type StepInfo = Omit<Step, 'centers' | 'row'>;

export interface RunInfo extends Omit<
  Outcome,
  'labels' | 'strengths' | 'centers' | 'rule' | 'hierarchy' | 'frameAt'
> {
  identities: Identity[];
  id: string;
  steps: StepInfo[];
  ruleKind: Rule['kind'];
  hasStrengths: boolean;
  hasHierarchy: boolean;
  ms: number;
}

/** Fetches a method's code, so that it is at hand by the time that the table is. */
export async function loadMethod(settings: FitSettings): Promise<void> {
  await methodOf(settings.algo).fit();
}

/** In a picture, a cluster has the colour that it stands for. Otherwise there are none. */
async function ownColors(
  { prepared, reduction }: HeldData,
  clusters: Pick<Frame, 'labels' | 'centers' | 'centerClusters'>,
  { metric }: FitSettings,
): Promise<number[]> {
  if (!prepared.table.picture) return [];
  const { clusterColors } = await import('../picture');
  return clusterColors(prepared, clusters, !reduction && metric !== 'cosine');
}

async function identitiesOf(
  held: HeldData,
  clusters: Pick<Outcome, 'labels' | 'sizes' | 'centers'>,
  { settings, previous, namedClusters }: FitRequest,
): Promise<Identity[]> {
  const { labels, sizes } = clusters;
  const slots = await ownColors(held, clusters, settings);
  const partition = { labels, sizes, tableRows: held.prepared.tableRows };
  return recognise(partition, previous, namedClusters).identities.map((identity, cluster) => ({
    ...identity,
    slot: slots[cluster] ?? identity.slot,
  }));
}

export async function fit(request: FitRequest, job: Job): Promise<RunInfo> {
  // A burst of slider moves queues many requests; let their cancellations in before starting.
  await job.pace.rest();
  const held = datasets.get(request.dataId);
  const { matrix, features } = held.prepared;
  const { reduction } = held;
  const start = scaleStart(request.settings.start, features).map((center) =>
    reduction ? [...reduction.reduce(center)] : center,
  );
  const settings = { ...request.settings, start };
  const method = await methodOf(settings.algo).fit();

  const startedAt = performance.now();
  const run = await urgently(() => finish(method(matrix, settings, job)));
  const ms = performance.now() - startedAt;
  const scaledCenters = reduction
    ? (await summarize(reduction.source, run.labels, run.k, stage(job.pace, 1))).centers
    : run.centers;

  const {
    labels: _labels,
    steps,
    strengths,
    centers: _centers,
    rule,
    hierarchy,
    frameAt: _frameAt,
    ...figures
  } = run;
  const identities = await identitiesOf(held, run, request);
  const nameOf = rowNamer(held.prepared);
  return {
    id: runs.put({ ...held, run, scaledCenters, settings: { ...settings, ...run.resolved }, ms }),
    steps: steps.map(({ kind, sentence: { key, params }, row, sse }) => ({
      kind,
      sentence: { key, params: row === undefined ? params : { ...params, name: nameOf(row) } },
      sse,
    })),
    ...figures,
    ruleKind: rule.kind,
    hasStrengths: strengths !== undefined,
    hasHierarchy: hierarchy !== undefined,
    ms,
    identities,
  };
}

export async function frame(
  { runId, projectionId, step }: { runId: string; projectionId: string; step: number },
  job: Job,
): Promise<ProjectedFrame> {
  const held = runs.get(runId);
  const { run, reduction, scaledCenters } = held;
  const isLast = step === run.steps.length - 1;
  const embedding = projections.get(projectionId);
  const found = await urgently(() => run.frameAt(step, job));
  job.move(found.labels);
  for (const perRow of [found.marks, found.strengths, found.runnersUp])
    if (perRow) job.move(perRow);
  const projected = projectFrame(found, embedding, reduction);
  if (reduction?.name === 'umap' && embedding.layout !== 'umap' && isLast) {
    // On the data's own axes, the finished centres stand where the cards and the report put them.
    for (const center of projected.centers) {
      const from = center.cluster * embedding.dims;
      center.position = embedding.place!(scaledCenters.subarray(from, from + embedding.dims));
    }
  }
  return isLast ? projected : { ...projected, slots: await ownColors(held, found, held.settings) };
}

/** What a method's own chart shows. */
export async function chart(
  { dataId, algo, input }: { dataId: string; algo: Algorithm; input: unknown },
  job: Job,
): Promise<unknown> {
  await job.pace.rest();
  const workOut = await methodOf(algo).chart!();
  return workOut(datasets.get(dataId).prepared.matrix, input as never, job);
}

const PREVIEW_ROWS = 2000;

/** A first picture of a large fit: centres found on a sample, and every row's nearest. */
export async function preview(
  request: FitRequest & { projectionId: string },
  job: Job,
): Promise<{ frame: ProjectedFrame; identities: Identity[] }> {
  await job.pace.rest();
  const held = datasets.get(request.dataId);
  const { reduction } = held;
  const { matrix } = held.prepared;
  const embedding = projections.get(request.projectionId);
  const settings = { ...request.settings, restarts: 1, refine: false };
  const sample = takeRows(matrix, new Random(settings.seed).sample(matrix.rows, PREVIEW_ROWS));
  const method = await methodOf(settings.algo).fit();
  return urgently(async () => {
    const { k, centers } = await finish(method(sample, settings, job));
    const labels = job.move(await nearestCenters(matrix, centers, settings.metric, job));
    const sizes = new Int32Array(k);
    for (let i = 0; i < labels.length; i++) sizes[labels[i]]++;
    return {
      frame: projectFrame(
        { labels, centers, trails: [], cells: true, shapes: [] },
        embedding,
        reduction,
      ),
      identities: await identitiesOf(held, { labels, sizes: [...sizes], centers }, request),
    };
  });
}
