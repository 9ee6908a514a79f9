import type { Run } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import { Cancelled } from '../core/problem';
import type { Axis } from '../embeddings/axis';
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
  prepared: Prepared;
}

export interface HeldRun extends HeldData {
  run: Run;
  /** With every estimate filled in, and `start` in the scaled space. */
  settings: FitSettings;
  ms: number;
}

const items = new Map<string, unknown>();
// Ids differ from those of a worker that this one replaces.
const prefix = Date.now().toString(36);
let count = 0;

class HandleStore<Item> {
  put(item: Item): string {
    const id = `${prefix}-${count++}`;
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
export const projections = new HandleStore<Axis[]>();
export const runs = new HandleStore<HeldRun>();

export function releaseAllBut(ids: string[]): void {
  for (const id of items.keys()) if (!ids.includes(id)) items.delete(id);
}
