import * as v from 'valibot';
import { Problem } from '../../core/problem';

// One description of a workspace serves both stored forms: a browser record and a saved file.

export const FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const identity = { slot: count, size: count, rows: v.array(count) };

const ManifestSchema = v.object({
  format: v.literal(FORMAT),
  /** The settings, as a link's query. */
  link: v.string(),
  /** The user's table, whose bytes are stored beside the manifest. */
  file: v.nullable(v.object({ name: v.string(), size: count })),
  names: v.array(v.object({ ...identity, name: v.string() })),
  /** The clusters that were on screen, for their colours. */
  identities: v.array(v.object(identity)),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

export interface Workspace {
  manifest: Manifest;
  bytes: Blob | null;
}

export function readWorkspace(stored: unknown, bytes: Blob | null): Workspace {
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
export function toWorkspaceFile({ manifest, bytes }: Workspace): Blob {
  return new Blob([JSON.stringify(manifest), '\n', bytes ?? '']);
}

const LONGEST_MANIFEST = 20_000_000;
const NEWLINE = 10;

export async function fromWorkspaceFile(file: Blob): Promise<Workspace> {
  const head = new Uint8Array(await file.slice(0, LONGEST_MANIFEST).arrayBuffer());
  const end = Math.max(0, head.indexOf(NEWLINE));
  const line = new TextDecoder().decode(head.subarray(0, end));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  return readWorkspace(parsed.output, file.slice(end + 1));
}
