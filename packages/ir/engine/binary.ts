import { binaryHex } from "../generated/wasm.ts";
import { decodeHex } from "../model/bytes.ts";

/** The reader and the printer, without the combiner. */
export function binaryBytes(): Uint8Array<ArrayBuffer> {
  return decodeHex(binaryHex);
}
