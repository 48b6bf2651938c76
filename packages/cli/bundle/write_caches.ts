// A process of its own that saves the machine code of each binary, and the bytecode of the whole program.
import { renameSync, writeFileSync } from "node:fs";
import { tuneEngineFor } from "../parallel/engine.ts";
import { compileProgram, fullCachePath } from "./bytecode.ts";
import { distPath, readDistFile } from "./dist_files.ts";
import { binaryNames, cacheName } from "./native_code.ts";
import { deserialize, serialize, withFlags } from "./natives.ts";

const optimiseAllAtOnce = ["no-liftoff", "no-wasm-lazy-compilation", "no-wasm-dynamic-tiering"];

function save(path: string, content: Buffer): void {
  const temporary = `${path}.${process.pid}.cache`;
  writeFileSync(temporary, content);
  renameSync(temporary, path);
}

const program = withFlags(["no-lazy"], compileProgram);
save(fullCachePath(), program.createCachedData());

for (const name of binaryNames) {
  const binary = readDistFile(name);
  const code = serialize(withFlags(optimiseAllAtOnce, () => new WebAssembly.Module(binary)));
  // A V8 whose functions for this are missing or different fails here, and never in a run of the command.
  if (!deserialize(code, binary)) throw new Error(`V8 refuses its own code for ${name}`);
  save(distPath(cacheName(name)), code);
}

// The workers of a large input start with other flags, and V8 takes only bytecode that was saved with those.
tuneEngineFor(Number.POSITIVE_INFINITY);
save(fullCachePath(), program.createCachedData());
