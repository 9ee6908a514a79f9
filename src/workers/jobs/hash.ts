import xxhash from 'xxhash-wasm';

/** Tells one file's content from another's. `crypto.subtle` is missing over plain HTTP. */
export async function contentHash(bytes: Blob): Promise<string> {
  const hash = (await xxhash()).create64();
  const reader = bytes.stream().getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read())
    hash.update(read.value);
  return `${hash.digest().toString(16)}-${bytes.size}`;
}
