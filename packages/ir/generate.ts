// Writes generated/wasm.ts: the compiled assembly/, as a module that needs no file system to load.
//   generate [--optimize [--keep-names]]
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { binaryModule, binaryOptions, writeGenerated } from "../../scripts/binary_module.ts";

// This file runs as a bundle in generated/, since a TypeScript loader takes long over the compiler.
const folder = fileURLToPath(new URL("..", import.meta.url));
const { values } = parseArgs({ options: binaryOptions });

writeGenerated(folder, { "wasm.ts": await binaryModule(folder, values) });
