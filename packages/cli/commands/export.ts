import { parseRules } from "@dagfold/combine-core";
import { exportFormats, exportRules } from "@dagfold/verify";
import { oneOf } from "../arguments.ts";
import { readBuiltInRuleFiles } from "../built_in_rules.ts";
import { refuseWrong } from "../check_rules.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { readRuleFile } from "../io/input.ts";
import { prepareOutput } from "../io/output.ts";
import { warn } from "../io/streams.ts";

export const command = defineCommand({
  operands: "[RULES]...",
  options: {
    format: { value: "F", help: "alive2: @src and @tgt pairs (the default); lit: a FileCheck test" },
    match: { value: "TEXT", help: "Write only the rules whose name holds TEXT" },
    output: { short: "o", value: "OUT", help: "Write to OUT, and not to standard output" },
  },
  examples: [
    "dagfold export my.rules --format alive2 | dagfold verify -",
    "dagfold export my.rules --format lit -o my-fold.ll",
    "dagfold export --match de-morgan",
  ],
  async run(paths, options) {
    const format = oneOf(options.format ?? "alive2", { what: "format", choices: exportFormats });
    const output = prepareOutput(options.output ?? "-");
    const rules = (paths.length > 0 ? paths.map(readRuleFile) : readBuiltInRuleFiles())
      .flatMap(({ name, text }) => parseRules(text, { fileName: name }))
      .filter(({ name }) => name.includes(options.match ?? ""));
    if (rules.length === 0) {
      throw new CommandError(options.match ? `no rule's name holds '${options.match}'` : "there is no rule to export");
    }
    if (paths.length > 0) refuseWrong(rules);
    const { text, warnings } = exportRules(rules, { format });
    warn(warnings);
    output.write(Buffer.from(text));
    output.commit();
    return ExitStatus.Done;
  },
});
