export const near = (ours: number, theirs: number, share: number): boolean =>
  Math.abs(ours - theirs) <= share * Math.max(Math.abs(theirs), 1e-12);

/** Whether two labellings group `rows` alike, however they number the groups. */
export function samePartition(ours: number[], theirs: number[], rows = [...ours.keys()]): boolean {
  const pairs = new Set(rows.map((row) => `${ours[row]} ${theirs[row]}`));
  const groups = (labels: number[]): number => new Set(rows.map((row) => labels[row])).size;
  return pairs.size === groups(ours) && pairs.size === groups(theirs);
}
