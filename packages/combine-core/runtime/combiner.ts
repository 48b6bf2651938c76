import type { Body } from "@dagfold/ir";
import type { Selection } from "../target/listing.ts";
import { selectLoaded } from "../target/selector.ts";
import { compiledCore } from "./binary.ts";
import { Core } from "./core.ts";
import type { CombineOptions } from "./options.ts";
import { PassRunner } from "./pass_runner.ts";

/** Runs the passes on one function at a time. */
export class Combiner {
  /** Unreachable rules, rules that fail their check, and functions whose rewrites cycle. The caller may empty it. */
  readonly warnings: string[];
  private readonly runner: PassRunner;

  constructor(options: CombineOptions = {}) {
    this.runner = new PassRunner(options);
    this.warnings = this.runner.warnings;
  }

  /** The combined function, or undefined if nothing changed. */
  combine(body: Body): Body | undefined {
    const { core } = this.runner;
    core.load(body);
    return core.exports.runPasses() ? core.body().clone() : undefined;
  }

  /** The target's instructions for the function as the last `combine` left it. */
  selection(): Selection {
    const { core, targets } = this.runner;
    return selectLoaded(core, { loader: targets, target: this.runner.targetOf(core.body().definition.globalIndex) });
  }

  /** How often each rule and combine has fired, if at all. */
  hits(): Map<string, number> {
    return this.runner.hits();
  }
}

/** The combines that are written as code, not as rules. */
export function listCombines(): { name: string; summary: string }[] {
  const core = new Core(compiledCore());
  return Array.from({ length: core.exports.combineCount() }, (_, id) => ({
    name: core.string(core.exports.combineName(id)),
    summary: core.string(core.exports.combineSummary(id)),
  }));
}
