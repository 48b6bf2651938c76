// Writes generated/: the WASM core and the built-in rules as modules that need no file system, and the command's core.
//   generate [--optimize [--keep-names]] [--rules-only]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { optimizeBinary, type Tuning } from "../../../scripts/optimize_binary.ts";
import { packTable } from "../rule_language/table/pack.ts";
import { compileFiles } from "../runtime/compile_files.ts";
import { embedBytes } from "../runtime/embedding.ts";
import { compileAssembly, packageFolder } from "./compile_assembly.ts";

const { values } = parseArgs({
  options: { optimize: { type: "boolean" }, "rules-only": { type: "boolean" }, "keep-names": { type: "boolean" } },
});

function writeModule(name: string, exports: Record<string, unknown>): void {
  const lines = Object.entries(exports).map(
    ([declaration, value]) => `export const ${declaration} = ${JSON.stringify(value)};\n`,
  );
  mkdirSync(join(packageFolder, "generated"), { recursive: true });
  writeFileSync(join(packageFolder, "generated", name), lines.join(""));
}

function generateRules(): void {
  const folder = join(packageFolder, "rules");
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".rules"))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") }));
  const { table, names, warnings } = compileFiles(files);
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  writeModule("rule_files.ts", { "builtInRuleFiles: readonly { name: string; text: string }[]": files });
  writeModule("rule_table.ts", {
    "packedTable: string": packTable(table),
    "ruleNames: string": names.join(" "),
  });
}

/** The library embeds a core that is small. The command reads one from a file, which is faster. */
async function generateCores(): Promise<void> {
  const plain = await compileAssembly("assembly/mod.ts", { isUnchecked: values.optimize });
  const tune = (tuning: Tuning): Uint8Array | Promise<Uint8Array> =>
    values.optimize ? optimizeBinary(plain, { ...tuning, keepNames: values["keep-names"] }) : plain;
  const small = await tune({ inlineSize: 24, soleCallerInlineSize: -1 });
  writeModule("wasm.ts", { "embeddedCore: string": embedBytes(small) });
  const fast = await tune({ inlineSize: 60, soleCallerInlineSize: 400, forSpeed: { megabytes: 32 } });
  writeFileSync(join(packageFolder, "generated", "core.wasm"), fast);
}

generateRules();
if (!values["rules-only"]) await generateCores();
