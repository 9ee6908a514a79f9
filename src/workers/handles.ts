import type { Run } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import type { Matrix } from '../core/matrix';
import { Cancelled } from '../core/problem';
import type { Embedding } from '../embeddings/embedding';
import type { Reduction } from '../embeddings/reduction';
import type { Prepared } from '../prepare/prepared';
import type { Reading, SourceFile } from '../table/source';
import type { Table } from '../table/table';

// What the data worker holds for the page, which knows each item only by its id.

export interface HeldTable {
  table: Table;
  /** Null for generated data. */
  source: { file: SourceFile; reading: Reading } | null;
}

export interface HeldData extends HeldTable {
  /** Its matrix is what is clustered, so with a reduction it no longer has a column per feature. */
  prepared: Prepared;
  reduction?: Reduction;
}

/** The rows in the scaled space, which has a column per feature. */
export const scaledRows = ({ prepared, reduction }: HeldData): Matrix =>
  reduction?.source ?? prepared.matrix;

export interface HeldRun extends HeldData {
  run: Run;
  /** The centres in the scaled space. With a reduction, each is the mean of its rows there. */
  scaledCenters: Float64Array;
  /** With every estimate filled in, and `start` in the space that was clustered. */
  settings: FitSettings;
  ms: number;
}

const items = new Map<string, unknown>();
// Ids differ from those of a worker that this one replaces.
const prefix = Date.now().toString(36);
let count = 0;

class HandleStore<Item> {
  put(item: Item, id = `${prefix}-${count++}`): string {
    items.set(id, item);
    return id;
  }

  /** An item that has been let go was replaced by newer work, so the job asking for it is stale. */
  get(id: string): Item {
    if (!items.has(id)) throw new Cancelled();
    return items.get(id) as Item;
  }
}

export const tables = new HandleStore<HeldTable>();
export const datasets = new HandleStore<HeldData>();
export const projections = new HandleStore<Omit<Embedding, 'coordinates'>>();
export const runs = new HandleStore<HeldRun>();

export function releaseAllBut(ids: string[]): void {
  for (const id of items.keys()) if (!ids.includes(id)) items.delete(id);
}
