import type { JobContext } from '../core/pool';
import { type Message, message } from '../messages/message';
import { MAX_K } from '../methods/settings';
import { decide, type Finding } from './decide';
import { type FittedSample, gatherEvidence } from './evidence/gather';
import { mostUseful, segmentationsOf } from './segments';
import type { SweepSettings, Verdict } from './sweep-result';
import { THRESHOLDS } from './thresholds';

function aboutGroups({ structure, source, k, groups, coarser }: Finding, kMax: number): Message[] {
  const sentences = [message(`verdict.${structure}`, { groups }), message(`verdict.${source}`)];
  if (k > groups) sentences.push(message('verdict.strays', { count: k - groups }));
  if (coarser !== null) sentences.push(message('verdict.nested', { k: coarser }));
  if (k > kMax) sentences.push(message('verdict.beyond', { kMax }));
  return sentences;
}

/** Gathers the evidence, decides, and puts the finding into words. */
export async function reachVerdict(
  sample: FittedSample,
  settings: SweepSettings,
  context: JobContext,
): Promise<Verdict> {
  const { kMax, seed } = settings;
  const { evidence, fits } = await gatherEvidence(sample, settings, context);
  const finding = decide(evidence);
  const { structure, k, confidence } = finding;
  const isCloud = structure === 'continuous';
  const segmentations = isCloud ? await segmentationsOf(sample.matrix, fits, seed, context) : [];
  const offered = isCloud ? mostUseful(segmentations) : k;

  const splits = !isCloud || segmentations.length > 0;
  const sentences = !splits
    ? [message('verdict.nothingToSplit')]
    : isCloud
      ? [message('verdict.continuous'), message('verdict.segments', { k: offered })]
      : aboutGroups(finding, kMax);
  if (splits && sample.rows < THRESHOLDS.fewRows) sentences.push(message('verdict.fewRows'));
  return {
    structure,
    method: finding.method,
    recommended: k,
    offered,
    confidence,
    runnerUp: finding.coarser,
    sentences,
    // The curves need a few more values of k to show a bend.
    extendTo: k > kMax ? Math.min(MAX_K, 10 * Math.ceil(k / 8)) : null,
    segmentations,
  };
}
