import { availableParallelism } from "node:os";
import { parseRules, type Rule, type RuleFile } from "@dagfold/combine-core";
import { targets } from "@dagfold/targets";
import { formatProof, type RuleProof } from "@dagfold/verify";
import { wholeNumber } from "../arguments.ts";
import { readBuiltInRuleFiles } from "../built_in_rules.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { readRuleFile } from "../io/input.ts";
import { Progress } from "../io/progress.ts";
import { print, report } from "../io/streams.ts";
import { ProofCache } from "../prove/cache.ts";
import { proveAll } from "../prove/provers.ts";

/** With fewer rules than this, a thread would finish warming up after the work is done. */
const rulesPerAutomaticThread = 100;
const mostAutomaticThreads = 8;

export const command = defineCommand({
  operands: "[RULES]...",
  options: {
    match: { value: "TEXT", help: "Prove only the rules whose name holds TEXT" },
    quiet: { short: "q", help: "List only the rules that are not proved" },
    effort: { value: "N", help: "Give the solver N times its usual limits" },
    cache: { value: "FOLDER", help: "Keep proofs in FOLDER and reuse them (default: $DAGFOLD_PROOF_CACHE)" },
    jobs: { value: "N", short: "j", help: "Use N threads" },
  },
  examples: ["dagfold prove", "dagfold prove my.rules", "dagfold prove --match shl --effort 10"],
  async run(paths, options) {
    const effort = wholeNumber(options.effort, { option: "--effort", least: 1 }) ?? 1;
    const jobs = wholeNumber(options.jobs, { option: "--jobs", least: 1 });
    const rules = (paths.length > 0 ? paths.map(readRuleFile) : shippedRuleFiles())
      .flatMap(({ name, text }) => parseRules(text, { fileName: name }))
      .filter(({ name }) => name.includes(options.match ?? ""));
    if (rules.length === 0) {
      throw new CommandError(options.match ? `no rule's name holds '${options.match}'` : "there is no rule to prove");
    }
    const folder = options.cache ?? process.env.DAGFOLD_PROOF_CACHE;
    const cache = folder ? new ProofCache(folder, effort) : undefined;
    const listing = new Listing(rules, options.quiet === true);
    const open = rules.filter((rule) => {
      const proof = cache?.get(rule);
      if (proof) listing.add(rule, proof);
      return !proof;
    });
    const automatic = Math.min(availableParallelism(), mostAutomaticThreads, open.length / rulesPerAutomaticThread);
    await proveAll(open, {
      effort,
      threads: Math.min(jobs ?? Math.ceil(automatic), open.length),
      onProof(rule, proof) {
        if (proof.verdict === "proved") cache?.set(rule, proof);
        listing.add(rule, proof);
      },
    });
    return listing.finish();
  },
});

function shippedRuleFiles(): RuleFile[] {
  const files = [...readBuiltInRuleFiles(), ...targets.flatMap(({ rules }) => rules ?? [])];
  return [...new Map(files.map((file) => [file.name + file.text, file])).values()];
}

/** Prints proofs in the order of the rules, however they arrive. */
class Listing {
  private readonly rules: readonly Rule[];
  private readonly quiet: boolean;
  private readonly proofs = new Map<Rule, RuleProof>();
  private readonly progress = new Progress();
  private printed = 0;

  constructor(rules: readonly Rule[], quiet: boolean) {
    this.rules = rules;
    this.quiet = quiet;
  }

  add(rule: Rule, proof: RuleProof): void {
    const { rules, proofs, progress } = this;
    proofs.set(rule, proof);
    for (let next = proofs.get(rules[this.printed]); next; next = proofs.get(rules[++this.printed])) {
      if (this.quiet && next.verdict === "proved") continue;
      progress.clear();
      print(formatProof(rules[this.printed], next));
    }
    progress.update(proofs.size / rules.length, rule.name);
  }

  finish(): ExitStatus {
    const proofs = [...this.proofs.values()];
    const count = (wanted: RuleProof["verdict"]): number => proofs.filter(({ verdict }) => verdict === wanted).length;
    const partly = proofs.filter(({ tested }) => tested.length > 0).length;
    const parts = [
      `${count("proved")} of ${proofs.length} rules proved${partly > 0 ? ` (${partly} with wide types only tested)` : ""}`,
      count("refuted") > 0 && `${count("refuted")} refuted`,
      count("vacuous") > 0 && `${count("vacuous")} can never apply`,
      count("undecided") > 0 && `${count("undecided")} undecided`,
    ];
    this.progress.clear();
    report(parts.filter(Boolean).join(", "));
    if (count("refuted") > 0) return ExitStatus.Refuted;
    if (count("vacuous") > 0) return ExitStatus.BadInput;
    return count("undecided") > 0 ? ExitStatus.Undecided : ExitStatus.Done;
  }
}
