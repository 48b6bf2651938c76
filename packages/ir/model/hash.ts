import { NameHash } from "./byte.ts";

export function mixHash(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, NameHash.Prime) & NameHash.Mask;
}

export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  for (let index = start; index < end; index++) hash = mixHash(hash, bytes[index]);
  return hash;
}
