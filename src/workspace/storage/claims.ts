/** On a reload, the page before may take a moment to let go. */
const PATIENCE_MS = 400;

/** Takes an entry of saved work for this tab. False if another tab has it. */
export type Claim = (id: string) => Promise<boolean>;

/**
 * A tab holds a Web Lock on each entry that it writes, until the tab ends. Plain HTTP has no locks,
 * so there every claim succeeds, and a clash is found when the entry is next written.
 */
export function createClaims(): Claim {
  const held = new Set<string>();
  return (id) =>
    new Promise((resolve) => {
      if (held.has(id) || !navigator.locks) return resolve(true);
      navigator.locks
        .request(`clusterlens ${id}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
          held.add(id);
          resolve(true);
          return new Promise(() => {});
        })
        .catch(() => resolve(false));
    });
}
