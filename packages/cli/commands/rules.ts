import { listCombines, parseRules } from "@dagfold/combine-core";
import { targets } from "@dagfold/targets";
import { readBuiltInRuleFiles } from "../built_in_rules.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { readRuleFile } from "../io/input.ts";
import { print } from "../io/streams.ts";

interface Group {
  title: string;
  entries: string[];
}

export const command = defineCommand({
  operands: "[RULES]...",
  options: {
    match: { value: "TEXT", help: "List only the rules whose name or text holds TEXT" },
  },
  examples: ["dagfold rules", "dagfold rules --match lshr", "dagfold rules my.rules"],
  async run(paths, { match }) {
    const groups = paths.length > 0 ? paths.map(readRuleFile).map(groupOf) : builtInGroups();
    const sections = groups
      .map(({ title, entries }) => [`# ${title}`, ...entries.filter((text) => text.includes(match ?? ""))])
      .filter((lines) => lines.length > 1);
    if (match && sections.length === 0) throw new CommandError(`no rule holds '${match}'`);
    print(sections.map((lines) => lines.join("\n")).join("\n\n"));
    return ExitStatus.Done;
  },
});

function groupOf({ name, text }: { name: string; text: string }): Group {
  return { title: name, entries: parseRules(text, { fileName: name }).map((rule) => rule.text) };
}

function builtInGroups(): Group[] {
  const combines = listCombines().map(({ name, summary }) => `${name}: ${summary}`);
  const targetFiles = new Map(targets.flatMap(({ rules = [] }) => rules).map((file) => [file.name, file]));
  return [
    ...[...readBuiltInRuleFiles(), ...targetFiles.values()].map(groupOf),
    { title: "Combines written as code", entries: combines },
  ];
}
