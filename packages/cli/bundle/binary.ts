// Takes the place of the core's runtime/binary.ts in the bundle. Reading files is quicker than decoding embedded text.
import { readFileSync } from "node:fs";

export function distFile(name: string): URL {
  return new URL(name, import.meta.url);
}

/** Node aligns its buffers, also the small ones in its shared pool. */
export function readWords(name: string): Int32Array {
  const { buffer, byteOffset, length } = readFileSync(distFile(name));
  return new Int32Array(buffer, byteOffset, length / 4);
}

let compiled: WebAssembly.Module | undefined;

export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readFileSync(distFile("core.wasm")) as Uint8Array<ArrayBuffer>);
  return compiled;
}

export function builtInTable(): Int32Array {
  return readWords("rules.bin");
}
