const HEAD_BYTES = 1 << 16;
const SIGNS = [/^\s*\{/, /"format"\s*:\s*\d/, /"features"\s*:\s*\[\s*\{[^}]*"column"\s*:/];

/** Tells a model file, even a damaged or newer one, from a table in JSON. */
export async function looksLikeModel(file: Blob): Promise<boolean> {
  const head = await file.slice(0, HEAD_BYTES).text();
  return SIGNS.every((sign) => sign.test(head));
}
