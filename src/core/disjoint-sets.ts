/** Union-find over the numbers below `length`. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(length: number) {
    this.parents = new Int32Array(length);
    for (let i = 0; i < length; i++) this.parents[i] = i;
  }

  /** The least member of the item's set. */
  find(item: number): number {
    const { parents } = this;
    while (parents[item] !== item) {
      parents[item] = parents[parents[item]];
      item = parents[item];
    }
    return item;
  }

  /** Joins two items' sets, and says whether they were apart. */
  join(a: number, b: number): boolean {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}
