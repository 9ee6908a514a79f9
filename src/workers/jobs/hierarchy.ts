import { branchesUnder, type Hierarchy, type RowHierarchy } from '../../methods/hierarchy';
import type { Run } from '../../methods/run';
import { runs } from '../handles';
import type { Job } from '../job';

const known = new WeakMap<Run, RowHierarchy>();

async function hierarchyOf(runId: string, job: Job): Promise<RowHierarchy> {
  const { run } = runs.get(runId);
  const hierarchy = known.get(run) ?? (await run.hierarchy!(job));
  known.set(run, hierarchy);
  return hierarchy;
}

export interface ShownHierarchy extends Hierarchy {
  /** Whether each branch holds a selected row. All do if nothing is selected. */
  lit: boolean[];
}

export async function hierarchy(
  { runId, mask }: { runId: string; mask?: Uint8Array },
  job: Job,
): Promise<ShownHierarchy> {
  const { branchOf, ...shown } = await hierarchyOf(runId, job);
  const { branches } = shown;
  const lit = branches.map(() => !mask);
  if (mask) for (let row = 0; row < mask.length; row++) lit[branchOf[row]] ||= mask[row] === 1;
  for (let index = branches.length - 1; index > 0; index--)
    lit[branches[index].parent!] ||= lit[index];
  return { ...shown, lit };
}

export async function maskOfBranch(
  { runId, branch }: { runId: string; branch: number },
  job: Job,
): Promise<Uint8Array> {
  const { branches, branchOf } = await hierarchyOf(runId, job);
  const under = branchesUnder(branches, branch);
  const mask = new Uint8Array(branchOf.length);
  for (let row = 0; row < mask.length; row++) mask[row] = Number(under[branchOf[row]]);
  return job.move(mask);
}
