// Takes the place of the IR package's model/binaries.ts in the bundle.
import { readDistFile } from "./dist_files.ts";

export const readerBytes = (): Uint8Array<ArrayBuffer> => readDistFile("reader.wasm");
export const printerBytes = (): Uint8Array<ArrayBuffer> => readDistFile("printer.wasm");
