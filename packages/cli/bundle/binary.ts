// Takes the place of the core's runtime/binary.ts in the bundle. Reading files is quicker than decoding embedded text.
import { readDistFile, readWords } from "./dist_files.ts";

export { readBuiltInRuleFiles as builtInFiles } from "../built_in_rules.ts";

let compiled: WebAssembly.Module | undefined;

export function compiledCore(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readDistFile("core.wasm"));
  return compiled;
}

export function builtInTable(): Int32Array {
  return readWords("rules.bin");
}
