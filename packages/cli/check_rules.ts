import { parseRules, type Rule, type RuleFile } from "@dagfold/combine-core";
import { checkRules } from "@dagfold/verify";
import { CommandError, ExitStatus } from "./command.ts";
import { report } from "./io/streams.ts";

export { checkRuleAt } from "@dagfold/verify";

export function refuseWrongRules(files: readonly RuleFile[]): void {
  refuseWrong(files.flatMap(({ name, text }) => parseRules(text, { fileName: name })));
}

/** Tests a user's rules by evaluation, which is quick and needs no solver. */
export function refuseWrong(rules: readonly Rule[]): void {
  const refuted = checkRules(rules).filter(({ verdict }) => verdict === "refuted");
  if (refuted.length === 0) return;
  for (const { counterexample } of refuted) report(counterexample as string);
  throw new CommandError(
    `refusing wrong rules: ${refuted.map(({ rule }) => rule.name).join(", ")}`,
    ExitStatus.Refuted,
  );
}
