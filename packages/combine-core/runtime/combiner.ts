import { type Body, type FunctionDefinition, type Module, Packed, Trait } from "@dagfold/ir";
import { ruleNames } from "../generated/rule_table.ts";
import { TargetChooser } from "../target/detect.ts";
import type { Selection } from "../target/listing.ts";
import { shapeExports, TargetLoader } from "../target/loader.ts";
import { selectLoaded } from "../target/selector.ts";
import type { Target } from "../target/target.ts";
import { builtInTable, compiledCore } from "./binary.ts";
import { Core } from "./core.ts";
import { checkOptions } from "./option_checks.ts";
import type { CombineOptions, Pass } from "./options.ts";
import { PackStop, Status } from "./status.ts";
import { traceRewrites } from "./trace.ts";
import { compileUserRules, type UserRules } from "./user_rules.ts";

/** Runs the passes on one function at a time. */
export class Combiner {
  /** Unreachable rules, rules that fail their check, and functions whose rewrites cycle. The caller may empty it. */
  readonly warnings: string[] = [];
  private readonly core: Core;
  private readonly options: CombineOptions;
  private readonly passes: Pass[];
  private readonly chooser: TargetChooser;
  private readonly targets: TargetLoader;
  /** By rewrite number, after those of the combines written as code. */
  private ruleNames: string[] = [];

  constructor(options: CombineOptions = {}) {
    checkOptions(options);
    const { passes = ["combine"], builtInRules = true, rules = [], onRewrite } = options;
    this.options = options;
    this.passes = passes.filter((pass) => pass !== "none");
    this.core = new Core(options.core ?? compiledCore());
    if (builtInRules) this.addRules(builtInTable(), ruleNames.split(" "));
    if (rules.length > 0) this.addUserRules(compileUserRules(rules, options.checkRuleAt));
    this.chooser = new TargetChooser(options);
    this.targets = new TargetLoader(this.core, ({ names, warnings }) => {
      this.warnings.push(...warnings);
      return this.numberRules(names);
    });
    if (onRewrite) traceRewrites(this.core, { nameOf: (id) => this.nameOf(id), onRewrite });
  }

  /** The combined function, or undefined if nothing changed. It is a view, valid until the next call. */
  combine(body: Body): Body | undefined {
    this.targets.useForShaping(this.chooser.choose(body.module, body.definition));
    this.core.load(body);
    if (body.traits & Trait.Untouchable) return undefined;
    for (let index = 0; index < this.passes.length; index++) {
      if (this.run(this.passes[index])) continue;
      // Any state of a cycle would change again in the next run, and the input is as good as any.
      this.reportRestless(body);
      return undefined;
    }
    if (this.core.status(Status.RanOutOfFuel)) this.reportCycle(body);
    return this.core.status(Status.RewriteCount) > 0 ? this.core.body() : undefined;
  }

  /** Only the `combine` pass takes packs, and not with a trace. */
  get takesPacks(): boolean {
    return this.passes.join() === "combine" && !this.options.onRewrite;
  }

  targetOf(module: Module, definition: FunctionDefinition): Target | undefined {
    return this.chooser.choose(module, definition);
  }

  /** Like `combine`, for a pack of one function or more that share a target. Gives a pack of those that changed. */
  combinePack(module: Module, pack: Int32Array): Int32Array {
    const { core } = this;
    this.targets.useForShaping(this.chooser.choose(module, module.functions[pack[Packed.Function]]));
    core.loadPack(module, pack);
    for (;;) {
      const stop = core.exports.combinePack(this.options.fuel ?? -1);
      if (stop === PackStop.Done) break;
      if (stop === PackStop.NeverRests) this.reportRestless(core.source());
      else this.reportCycle(core.source());
    }
    return core.wordsAt(core.status(Status.ChangedPack), core.status(Status.ChangedPackLength));
  }

  /** The target's instructions for the function as the last `combine` left it. That call's view ends here. */
  selection(): Selection {
    const { module, definition } = this.core.body();
    return selectLoaded(this.core, { loader: this.targets, target: this.chooser.choose(module, definition) });
  }

  /** How often each rule and combine has fired, if at all. */
  hits(): Map<string, number> {
    const counts = [...this.core.wordsAt(this.core.status(Status.Hits), this.core.status(Status.HitCount))];
    const hits = new Map<string, number>();
    for (const [id, count] of counts.entries()) {
      if (count > 0) hits.set(this.nameOf(id), (hits.get(this.nameOf(id)) ?? 0) + count);
    }
    return hits;
  }

  /** False if the pass never came to rest. */
  private run(pass: Pass): boolean {
    const { exports } = this.core;
    exports.beginPass(this.options.fuel ?? -1);
    if (pass === "combine") return exports.combine();
    const { loadsAndStores = false, variableIndices = false, minimumBits = 0 } = this.options.scalarize ?? {};
    exports.scalarize(loadsAndStores, variableIndices, minimumBits);
    return true;
  }

  /** Gives rules their rewrite numbers, and returns the first. */
  private numberRules(names: string[]): number {
    const firstId = this.core.exports.combineCount() + this.ruleNames.length;
    this.ruleNames = this.ruleNames.concat(names);
    return firstId;
  }

  private addRules(table: Int32Array, names: string[]): number {
    const firstId = this.numberRules(names);
    this.core.write(this.core.exports.addRuleTable(table.length, firstId), table);
    return firstId;
  }

  private addUserRules({ table, names, warnings, objectionTo }: UserRules): void {
    this.warnings.push(...warnings);
    const firstId = this.addRules(table, names);
    shapeExports(this.core).trustRules(firstId, firstId + names.length);
    this.core.mayFire = (variant, types) => {
      const objection = objectionTo(variant, types);
      if (objection !== undefined) this.warnings.push(objection);
      return objection === undefined;
    };
  }

  private nameOf(id: number): string {
    const { exports } = this.core;
    const combines = exports.combineCount();
    return id < combines ? this.core.string(exports.combineName(id)) : this.ruleNames[id - combines];
  }

  private reportRestless({ module, definition }: Body): void {
    const target = this.chooser.choose(module, definition);
    this.warnings.push(`@${definition.name} is left as it is: its rewrites for ${target?.name} undo each other`);
  }

  private reportCycle({ definition }: Body): void {
    const ids = [
      ...this.core.wordsAt(this.core.status(Status.LastRewrites), this.core.status(Status.LastRewriteCount)),
    ];
    const names = [...new Set(ids)].map((id) => this.nameOf(id));
    const culprits = names.length > 0 ? `; still firing: ${names.join(", ")}` : "";
    this.warnings.push(`@${definition.name} ran out of fuel${culprits}`);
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
