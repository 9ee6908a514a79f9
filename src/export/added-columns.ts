/** A name that none of `taken` has in any letter case, since databases ignore it. */
export function unusedName(name: string, taken: string[]): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  let candidate = name;
  for (let copy = 2; used.has(candidate); copy++) candidate = `${name} (${copy})`;
  return candidate;
}

/** What a method calls the firmness with which a row belongs to its cluster. */
export type Certainty = 'probability' | 'strength';

/** The names of the columns that exported rows gain: the cluster, its name, and any certainty. */
export function addedColumns(taken: string[], certainty?: Certainty): string[] {
  const names = ['cluster', 'cluster_name', ...(certainty ? [`cluster_${certainty}`] : [])];
  return names.map((name) => unusedName(name, taken));
}
