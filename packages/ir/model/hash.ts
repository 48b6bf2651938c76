/** FNV-1a, kept small enough for every engine's integers. */
export function mixHash(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, 16777619) & 0x3fffffff;
}

export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let index = start; index < end; index++) hash = mixHash(hash, bytes[index]);
  return hash;
}
