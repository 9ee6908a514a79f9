/** A group of rows in a tree of clusters. */
export interface Branch {
  parent: number | null;
  size: number;
  /** Where it splits in two. A density tree's leaf has the height at which it ends. */
  height: number;
  /** The cluster of the result that holds all of it, or `NOISE` if none does. */
  cluster: number;
  /** In a density tree: its rows at evenly spaced heights, from its parent's to its own. */
  widths?: number[];
  /** Its row, if it has only one. */
  row?: number;
}

/** The top of a method's tree of clusters, small enough to send to the page. */
export interface Hierarchy {
  /** What heights are. Densities rise away from the root, and the others fall. */
  measure: 'distance' | 'spread' | 'density';
  /** The root, then the two sides of each split in turn: split `i` makes `2i + 1` and `2i + 2`. */
  branches: Branch[];
  /** The height that each step has reached, or null where the step has none. */
  levels: (number | null)[];
}

export interface RowHierarchy extends Hierarchy {
  /** Per row: the last of the branches that holds it. */
  branchOf: Int32Array;
}

/** Whether each branch is `top` or lies under it. */
export function branchesUnder(branches: Branch[], top: number): boolean[] {
  const under: boolean[] = [];
  branches.forEach(
    ({ parent }, index) => (under[index] = index === top || (parent !== null && under[parent])),
  );
  return under;
}
