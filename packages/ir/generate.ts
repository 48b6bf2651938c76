// Writes generated/wasm.ts: the compiled assembly/, as a module that needs no file system to load.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileAssembly } from "../../scripts/compile_assembly.ts";

// This file runs as a bundle in generated/, since a TypeScript loader takes long over the compiler.
const folder = fileURLToPath(new URL("..", import.meta.url));
const keepNames = process.argv.includes("--keep-names");
const binary = await compileAssembly("assembly/mod.ts", { folder, optimize: true, inlineSize: 400, keepNames });
mkdirSync(join(folder, "generated"), { recursive: true });
writeFileSync(
  join(folder, "generated", "wasm.ts"),
  `export const wasmBase64: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
