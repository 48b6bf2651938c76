import { binaryBase64 } from "../generated/wasm.ts";
import { bytesOf } from "../model/bytes.ts";

/** The reader and the printer, without the combiner. */
export function binaryBytes(): Uint8Array<ArrayBuffer> {
  return bytesOf(atob(binaryBase64));
}
