// Takes the place of the core's runtime/binary.ts in the bundle. Reading files is quicker than decoding embedded text.
import { readFileSync } from "node:fs";

/** A copy, since Node reads small files into a shared pool. */
function read(name: string): ArrayBuffer {
  return new Uint8Array(readFileSync(new URL(name, import.meta.url))).buffer;
}

let compiled: WebAssembly.Module | undefined;

export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(read("core.wasm"));
  return compiled;
}

export function builtInTable(): Int32Array {
  return new Int32Array(read("rules.bin"));
}
