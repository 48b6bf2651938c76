// Writes the files of rules/ as a module that needs no file system to load.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const rules = new URL("rules/", import.meta.url);
const generated = new URL("generated/", import.meta.url);
const files = readdirSync(rules)
  .sort()
  .map((name) => [name.replace(/\.rules$/, ""), { name, text: readFileSync(new URL(name, rules), "utf8") }]);

mkdirSync(generated, { recursive: true });
writeFileSync(
  new URL("rule_files.ts", generated),
  `export const ruleFiles = ${JSON.stringify(Object.fromEntries(files))};\n`,
);
