export const PAGE_BYTES = 65_536;
const ALIGNMENT = 64;

/** A stretch of a kernel's memory: its address, and its 32-bit words read either way. */
export interface Words {
  at: number;
  floats: Float32Array;
  integers: Int32Array;
}

/** Grows a kernel's memory by one stretch for each length. It must not grow afterwards. */
export function reserve(memory: WebAssembly.Memory, lengths: number[]): Words[] {
  let end = memory.buffer.byteLength;
  const addresses = lengths.map((length) => {
    const at = end;
    end += Math.ceil((length * 4) / ALIGNMENT) * ALIGNMENT;
    return at;
  });
  memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));
  return addresses.map((at, i) => ({
    at,
    floats: new Float32Array(memory.buffer, at, lengths[i]),
    integers: new Int32Array(memory.buffer, at, lengths[i]),
  }));
}
