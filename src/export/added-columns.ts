/** A name that none of `taken` has in any letter case, since databases ignore it. */
export function unusedName(name: string, taken: string[]): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  let candidate = name;
  for (let copy = 2; used.has(candidate); copy++) candidate = `${name} (${copy})`;
  return candidate;
}

/** The names of the two columns that exported rows gain. */
export function addedColumns(taken: string[]): [cluster: string, name: string] {
  return [unusedName('cluster', taken), unusedName('cluster_name', taken)];
}
