/** Unlike `crypto.randomUUID`, this also works on pages served over plain HTTP. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
