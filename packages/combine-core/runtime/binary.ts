// The core and the built-in rules, from the text in which they are embedded.
import { decodeHex } from "@dagfold/ir";
import { builtInRuleFiles } from "../generated/rule_files.ts";
import { tableJson } from "../generated/rule_table.ts";
import { binaryHex } from "../generated/wasm.ts";

let compiled: WebAssembly.Module | undefined;
let table: Int32Array | undefined;

export function coreBytes(): Uint8Array<ArrayBuffer> {
  return decodeHex(binaryHex);
}

/** The compiled core. It can be sent to a worker and passed there as the `core` option. */
export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(coreBytes());
  return compiled;
}

export function builtInTable(): Int32Array {
  table ??= new Int32Array(JSON.parse(tableJson));
  return table;
}

export function builtInFiles(): typeof builtInRuleFiles {
  return builtInRuleFiles;
}
