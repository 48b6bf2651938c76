// A process of its own that saves the machine code of each binary. It reads the code back before it gives the file its
// name, so a V8 whose functions for this are missing or different fails here, and never in a run of the command.
import { renameSync, writeFileSync } from "node:fs";
import { distPath, readDistFile } from "./dist_files.ts";
import { binaryNames, cacheName } from "./native_code.ts";
import { deserialize, serialize, withFlags } from "./natives.ts";

const optimiseAllAtOnce = ["no-liftoff", "no-wasm-lazy-compilation", "no-wasm-dynamic-tiering"];

for (const name of binaryNames) {
  const binary = readDistFile(name);
  const code = serialize(withFlags(optimiseAllAtOnce, () => new WebAssembly.Module(binary)));
  if (!deserialize(code, binary)) throw new Error(`V8 refuses its own code for ${name}`);
  const temporary = distPath(cacheName(`${name}.${process.pid}`));
  writeFileSync(temporary, code);
  renameSync(temporary, distPath(cacheName(name)));
}
