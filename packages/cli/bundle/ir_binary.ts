// Takes the place of the IR package's engine/binary.ts in the bundle.
import { readDistFile } from "./dist_files.ts";

export function binaryBytes(): Uint8Array<ArrayBuffer> {
  return readDistFile("ir.wasm");
}
