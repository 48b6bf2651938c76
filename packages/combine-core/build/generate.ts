// Writes generated/: the WASM core and the built-in rules, as modules that need no file system to load.
//   generate [--optimize [--keep-names]] [--rules-only]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { binaryModule, binaryOptions, writeGenerated } from "../../../scripts/binary_module.ts";
import { compileFiles } from "../runtime/compile_files.ts";

const folder = fileURLToPath(new URL("..", import.meta.url));
const { values } = parseArgs({ options: { ...binaryOptions, "rules-only": { type: "boolean" } } });

function constant(declaration: string, value: unknown): string {
  return `export const ${declaration} = ${JSON.stringify(value)};\n`;
}

const files = readdirSync(join(folder, "rules"))
  .filter((name) => name.endsWith(".rules"))
  .sort()
  .map((name) => ({ name, text: readFileSync(join(folder, "rules", name), "utf8") }));
const { table, names, warnings } = compileFiles(files);
if (warnings.length > 0) throw new Error(warnings.join("\n"));

writeGenerated(folder, {
  "rule_files.ts": constant("builtInRuleFiles: readonly { name: string; text: string }[]", files),
  "rule_table.ts":
    constant("tableJson: string", JSON.stringify([...table])) + constant("ruleNames: string", names.join(" ")),
});
if (!values["rules-only"]) writeGenerated(folder, { "wasm.ts": await binaryModule(folder, values) });
