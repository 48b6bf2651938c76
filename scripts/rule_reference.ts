// Writes docs/rule_reference.md from the built-in rule files.
//   npm run reference
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseRules } from "../packages/combine-core/rule_language/mod.ts";

const rulesFolder = new URL("../packages/combine-core/rules/", import.meta.url);
export const referencePage: URL = new URL("../docs/rule_reference.md", import.meta.url);

/** An index by topic and identity. The rules' own text is one click away, so it is not repeated. */
export function ruleReference(): string {
  const fileNames = readdirSync(rulesFolder).filter((name) => name.endsWith(".rules"));
  return [
    "# Rule reference\n",
    "The built-in rules by topic, under the identity that each uses. `dagfold rules` prints their text, and",
    "[the rule language](rule_language.md) explains it. `npm run reference` writes this page from the rule files.\n",
    ...fileNames.sort().map(section),
  ].join("\n");
}

function section(fileName: string): string {
  const text = readFileSync(new URL(fileName, rulesFolder), "utf8");
  const rows = new Map<string, string[]>();
  for (const { comment, name } of parseRules(text, { fileName }))
    rows.set(comment, [...(rows.get(comment) ?? []), name]);
  const topic = /^(?:#.*\n)+/.exec(text)?.[0].replace(/^# ?/gm, "") ?? "";
  return [
    `## [${fileName}](../packages/combine-core/rules/${fileName})\n`,
    asText(topic),
    "| Identity | Rules |\n| --- | --- |",
    ...[...rows].map(([comment, names]) => `| ${asText(comment)} | ${names.map((name) => `\`${name}\``).join(", ")} |`),
    "",
  ].join("\n");
}

/** Comments are plain text, in which only code spans are markup. A bar must be escaped even there. */
function asText(comment: string): string {
  return comment.replace(/`[^`]*`|[\\*_~<&[|]/g, (part) =>
    part.length > 1 ? part.replaceAll("|", "\\|") : `\\${part}`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(referencePage, ruleReference());
