// The core and the built-in rule table, from the text in which they are embedded.
import { packedTable } from "../generated/rule_table.ts";
import { wasmBase64 } from "../generated/wasm.ts";
import { unpackTable } from "../rule_language/table/pack.ts";

let compiled: WebAssembly.Module | undefined;
let table: Int32Array | undefined;

export function coreBytes(): Uint8Array<ArrayBuffer> {
  const characters = atob(wasmBase64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** The compiled core. It can be sent to a worker and passed there as the `core` option. */
export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(coreBytes());
  return compiled;
}

export function builtInTable(): Int32Array {
  table ??= unpackTable(packedTable);
  return table;
}
