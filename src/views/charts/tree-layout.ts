import type { Branch } from '../../methods/run';

export interface TreeNode {
  branch: Branch;
  depth: number;
  /** Leaves are on lines 0, 1, 2…, and a fork lies midway between its two branches. */
  line: number;
  leaf: boolean;
  children: TreeNode[];
  /** It was made by this step, or is cut by the next. */
  active: boolean;
}

export interface TreeLayout {
  nodes: TreeNode[];
  /** Of the finished tree, so that the picture keeps its size and scale while it grows. */
  depth: number;
  lines: number;
}

/** The part of a tree that exists at `step`. Parents come before their children in `tree`. */
export function layOutTree(tree: Branch[], step: number): TreeLayout {
  const childrenOf = tree.map((): number[] => []);
  const depths = tree.map(() => 0);
  tree.forEach(({ parent }, index) => {
    if (parent === null) return;
    childrenOf[parent].push(index);
    depths[index] = depths[parent] + 1;
  });

  const nodes: TreeNode[] = [];
  let lines = 0;
  const place = (index: number): TreeNode => {
    const branch = tree[index];
    const children = childrenOf[index].filter((child) => tree[child].step <= step).map(place);
    const leaf = children.length === 0;
    const line = leaf ? lines++ : (children[0].line + children[1].line) / 2;
    const active =
      (branch.step === step && branch.parent !== null) ||
      childrenOf[index].some((child) => tree[child].step === step + 1);
    const node = { branch, depth: depths[index], line, leaf, children, active };
    nodes.push(node);
    return node;
  };
  place(0);
  return { nodes, depth: Math.max(...depths), lines: (tree.length + 1) / 2 };
}
