// Writes generated/wasm.ts: the compiled assembly/, as a module that needs no file system to load.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileAssembly } from "../../scripts/compile_assembly.ts";
import { optimizeBinary } from "../../scripts/optimize_binary.ts";

// This file runs as a bundle in generated/, since a TypeScript loader takes long over the compiler.
const folder = fileURLToPath(new URL("..", import.meta.url));
const keepNames = process.argv.includes("--keep-names");

async function declaration(name: string, entry: string, inlineSize: number): Promise<string> {
  const plain = await compileAssembly(entry, { folder, isUnchecked: true });
  const binary = await optimizeBinary(plain, {
    inlineSize,
    soleCallerInlineSize: 400,
    keepNames,
    forSpeed: { megabytes: 12 },
  });
  return `export const ${name}: string = "${Buffer.from(binary).toString("base64")}";\n`;
}

mkdirSync(join(folder, "generated"), { recursive: true });
writeFileSync(
  join(folder, "generated", "wasm.ts"),
  (await declaration("readerBase64", "assembly/read/mod.ts", 100)) +
    (await declaration("printerBase64", "assembly/print/mod.ts", 24)),
);
