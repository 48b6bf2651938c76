// The package's two WASM modules, from the text in which they are embedded.
import { printerBase64, readerBase64 } from "../generated/wasm.ts";
import { bytesOf } from "./bytes.ts";

export const readerBytes = (): Uint8Array<ArrayBuffer> => bytesOf(atob(readerBase64));
export const printerBytes = (): Uint8Array<ArrayBuffer> => bytesOf(atob(printerBase64));
