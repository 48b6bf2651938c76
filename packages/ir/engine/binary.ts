import { embeddedBinary } from "../generated/wasm.ts";
import { embeddedBytes } from "./embedded.ts";

/** The reader and the printer, without the combiner. */
export function binaryBytes(): Uint8Array<ArrayBuffer> {
  return embeddedBytes(embeddedBinary);
}
