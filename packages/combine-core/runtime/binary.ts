// The core and the built-in rule table, from the text in which they are embedded.
import { packedTable } from "../generated/rule_table.ts";
import { embeddedCore } from "../generated/wasm.ts";
import { unpackTable } from "../rule_language/table/pack.ts";
import { extractBytes } from "./embedding.ts";

let compiled: WebAssembly.Module | undefined;
let table: Int32Array | undefined;

function coreBytes(): Uint8Array<ArrayBuffer> {
  return extractBytes(embeddedCore);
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
