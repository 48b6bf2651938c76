import { parseModule } from "@dagfold/ir";
import type { Rule } from "../rule_language/ast.ts";
import { parseRules } from "../rule_language/parse.ts";
import { suggestion } from "../rule_language/rule_error.ts";
import { builtInFiles } from "../runtime/binary.ts";
import { listCombines } from "../runtime/combiner.ts";
import type { OptimizeOptions } from "../runtime/optimize.ts";
import { checkOptions, checkSource } from "../runtime/option_checks.ts";
import { OptionError, type RuleFile } from "../runtime/options.ts";
import { PassRunner } from "../runtime/pass_runner.ts";
import type { Rewrite } from "../runtime/trace.ts";
import { checkTarget } from "../target/detect.ts";
import { type NearMiss, NearMissWatcher } from "./near_misses.ts";

export interface ExplainOptions extends OptimizeOptions {
  /** The name of one of `rules`, of a built-in rule or of a target's. */
  rule: string;
}

export interface RuleExplanation {
  rule: Rule;
  /** How often it fired. */
  hits: number;
  /** In the order of the module. */
  misses: NearMiss[];
}

function findRule(name: string, options: OptimizeOptions): { rule: Rule; isUserRule: boolean; isTargetRule: boolean } {
  const generic = [...(options.rules ?? []), ...(options.builtInRules === false ? [] : builtInFiles())];
  const targets = options.target ? [options.target] : (options.targets ?? []);
  const files = new Set<RuleFile>([...generic, ...targets.flatMap(({ rules = [] }) => rules)]);
  const rulesOf = (file: RuleFile): Rule[] => parseRules(file.text, { fileName: file.name });
  for (const file of files) {
    const rule = file.text.includes(name) && rulesOf(file).find((each) => each.name === name);
    if (rule)
      return { rule, isUserRule: options.rules?.includes(file) === true, isTargetRule: !generic.includes(file) };
  }
  if (listCombines().some((combine) => combine.name === name)) {
    throw new OptionError(`\`${name}\` is written as code, so it has no pattern to miss`);
  }
  const names = [...files].flatMap(rulesOf).map((rule) => rule.name);
  throw new OptionError(`no rule in use is named \`${name}\`${suggestion(name, names)}`);
}

/** Combines a module as `optimize` would, and tells what stopped one rule wherever the opcodes of its pattern stood. */
export function explainRule(source: string | Uint8Array, { rule: name, ...options }: ExplainOptions): RuleExplanation {
  checkSource(source);
  checkOptions(options);
  const found = findRule(name, options);
  let hits = 0;
  const onRewrite = (rewrite: Rewrite): void => {
    // A user's rule may have the name of a built-in one.
    if (rewrite.name === name && rewrite.isUserRule === found.isUserRule) hits++;
    watcher.afterRewrite(rewrite);
  };
  const runner: PassRunner = new PassRunner({ ...options, onRewrite });
  const watcher = new NearMissWatcher(runner, found);
  runner.watcher = watcher;
  const module = parseModule(source, { fileName: options.fileName });
  runner.core.enter(module);
  checkTarget(runner.core, options);
  const misses = module.functions.flatMap((definition) => {
    runner.core.catchUp();
    runner.core.exports.combineDefinition(definition.index);
    return watcher.takeMisses(definition.name);
  });
  return { rule: found.rule, hits, misses };
}

function times(count: number, noun: string, plural: string): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A count, and then the misses by reason, the commonest first. `most` of them are shown for each reason. */
export function formatExplanation({ rule, hits, misses }: RuleExplanation, { most = Infinity } = {}): string {
  if (hits + misses.length === 0)
    return `${rule.name}: no instruction that was combined has the opcodes of its pattern`;
  const lines = [
    `${rule.name}: fired ${times(hits, "time", "times")}, ${times(misses.length, "near miss", "near misses")}`,
  ];
  const byReason = new Map<string, NearMiss[]>(misses.map(({ reason }) => [reason, []]));
  for (const miss of misses) byReason.get(miss.reason)?.push(miss);
  for (const [reason, alike] of [...byReason].sort(([, left], [, right]) => right.length - left.length)) {
    lines.push(`  ${reason} (${alike.length})`);
    for (const { functionName, instructions } of alike.slice(0, most)) {
      lines.push(`    @${functionName}:`, ...instructions.map((instruction) => `      ${instruction}`));
    }
    if (alike.length > most) lines.push(`    and ${alike.length - most} more`);
  }
  return lines.join("\n");
}
