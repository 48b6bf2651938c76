// Writes generated/: the WASM core and the built-in rules, as modules that need no file system to load.
//   generate [--optimize [--keep-names]] [--rules-only]
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { compileRules, parseRules } from "../rule_language/mod.ts";
import { packTable } from "../rule_language/table/pack.ts";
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
  const { table, names, warnings } = compileRules(
    files.flatMap(({ name, text }) => parseRules(text, { fileName: name })),
  );
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  writeModule("rule_files.ts", { "builtInRuleFiles: readonly { name: string; text: string }[]": files });
  writeModule("rule_table.ts", {
    "packedTable: string": packTable(table),
    "ruleNames: string": names.join(" "),
  });
}

generateRules();
if (!values["rules-only"]) {
  writeModule("wasm.ts", {
    "embeddedCore: string": embedBytes(
      await compileAssembly("assembly/mod.ts", { optimize: values.optimize, keepNames: values["keep-names"] }),
    ),
  });
}
