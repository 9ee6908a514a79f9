import * as v from 'valibot';
import { Problem } from '../../core/problem';

// One description of a piece of work serves both stored forms: a browser record and a saved file.

export const FORMAT = 2;
export const WORKSPACE_EXTENSION = '.clusterlens';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const identity = { slot: count, size: count, rows: v.array(count) };

const ManifestSchema = v.object({
  format: v.picklist([1, FORMAT]),
  /** The settings, as a link's query. */
  link: v.string(),
  /** The user's table, whose bytes are stored beside the manifest. */
  file: v.nullable(v.object({ name: v.string(), size: count })),
  names: v.array(v.object({ ...identity, name: v.string() })),
  /** The clusters that were on screen, for their colours. */
  identities: v.array(v.object(identity)),
  /** The settings of the pinned run, as a link's query. */
  pinned: v.optional(v.string()),
  /** The link's method was the verdict's, and goes on following it. */
  followsVerdict: v.optional(v.boolean()),
  /** The column that colours the plot. */
  colorBy: v.optional(v.string()),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

export interface Snapshot {
  manifest: Manifest;
  bytes: Blob | null;
}

export function readSnapshot(stored: unknown, bytes: Blob | null): Snapshot {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), stored)) {
    throw new Problem('workspace.newer', { format: stored.format, known: FORMAT });
  }
  const parsed = v.safeParse(ManifestSchema, stored);
  if (!parsed.success || (parsed.output.file?.size ?? 0) !== (bytes?.size ?? 0)) {
    throw new Problem('workspace.damaged');
  }
  return { manifest: parsed.output, bytes: parsed.output.file && bytes };
}

/** The manifest on one line, then the table's bytes as they were. Nothing large is copied. */
export function toWorkspaceFile({ manifest, bytes }: Snapshot): Blob {
  return new Blob([JSON.stringify(manifest), '\n', bytes ?? '']);
}

const LONGEST_MANIFEST = 20_000_000;
const NEWLINE = 10;

export async function fromWorkspaceFile(file: Blob): Promise<Snapshot> {
  const head = new Uint8Array(await file.slice(0, LONGEST_MANIFEST).arrayBuffer());
  const end = Math.max(0, head.indexOf(NEWLINE));
  const line = new TextDecoder().decode(head.subarray(0, end));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  return readSnapshot(parsed.output, file.slice(end + 1));
}
