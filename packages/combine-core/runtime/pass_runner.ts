// A core that is set up as the options say, and the answers to what it asks while it runs.
import { type Address, type Body, describeFunctionAttributes, describeGlobal } from "@dagfold/ir";
import { ruleNames } from "../generated/rule_table.ts";
import { warningForMissingTargets } from "../target/described_machines.ts";
import { TargetChooser } from "../target/detect.ts";
import { TargetLoader } from "../target/loader.ts";
import { Cost } from "../target/table.ts";
import type { Target } from "../target/target.ts";
import { builtInTable, compiledCore } from "./binary.ts";
import { Core, type Host } from "./core.ts";
import { checkOptions } from "./option_checks.ts";
import type { PipelineOptions } from "./options.ts";
import { PassKind, Phase } from "./protocol.ts";
import { locateLoop, type Remark } from "./remarks.ts";
import { Tracer } from "./trace.ts";
import { compileUserRules, type UserRules } from "./user_rules.ts";

export interface Statistics {
  functions: number;
  changedFunctions: number;
  /** By the name of the rule or combine. */
  hits: Map<string, number>;
  /** By phase. */
  milliseconds: Record<string, number>;
}

export class PassRunner {
  readonly core: Core;
  readonly targets: TargetLoader;
  readonly warnings: string[] = [];
  /** Set by `explainRule`. */
  watcher: Pick<Host, "nearMiss" | "beforeRewrite"> | undefined;
  readonly remarks: Remark[] = [];
  private readonly options: PipelineOptions;
  private readonly chooser: TargetChooser;
  private readonly tracer: Tracer;
  private readonly userRules: UserRules | undefined;
  /** By rewrite number, after those of the combines written as code. */
  private ruleNames: string[] = [];
  private userRuleIds = { first: 0, end: 0 };

  constructor(options: PipelineOptions) {
    checkOptions(options);
    const { builtInRules = true, rules = [], checkRuleAt } = options;
    this.options = options;
    this.core = new Core(options.core ?? compiledCore(), this.host());
    this.chooser = new TargetChooser(options);
    this.tracer = new Tracer(this.core);
    this.targets = new TargetLoader(this.core, ({ names, warnings }) => {
      this.warnings.push(...warnings);
      return this.numberRules(names);
    });
    if (builtInRules) this.addRules(builtInTable(), ruleNames.split(" "));
    this.userRules = rules.length > 0 ? compileUserRules(rules, checkRuleAt) : undefined;
    if (this.userRules) this.addUserRules(this.userRules);
    this.configurePasses(options);
  }

  /** Of a function of the module that the core holds, by the index of its global. */
  targetOf(global: number): Target | undefined {
    const attributes = describeFunctionAttributes(this.core, global);
    const warning =
      !this.options.target && !this.options.targets && warningForMissingTargets(this.core.triple, attributes);
    if (warning && !this.warnings.includes(warning)) this.warnings.push(warning);
    return this.chooser.choose(this.core, { attributes });
  }

  /** How often each rule and combine has fired, if at all. */
  hits(): Map<string, number> {
    const hits = new Map<string, number>();
    for (const [id, count] of [...this.core.wordsIn(this.core.exports.hitCounts())].entries()) {
      if (count > 0) hits.set(this.nameOf(id), (hits.get(this.nameOf(id)) ?? 0) + count);
    }
    return hits;
  }

  statistics(): Statistics {
    const { functionsSeen, functionsChanged, millisecondsIn } = this.core.exports;
    const [parse, combine, print] = [Phase.Parse, Phase.Combine, Phase.Print].map((phase) => millisecondsIn(phase));
    return {
      functions: functionsSeen(),
      changedFunctions: functionsChanged(),
      hits: this.hits(),
      milliseconds: { parse, combine, print },
    };
  }

  private configurePasses({ passes = ["combine"], fuel, scalarize = {}, ...options }: PipelineOptions): void {
    const { exports } = this.core;
    const { loadsAndStores = false, variableIndices = false, minimumBits = 0 } = scalarize;
    for (const pass of passes) {
      if (pass !== "none") exports.addPass(pass === "combine" ? PassKind.Combine : PassKind.Scalarize);
    }
    exports.configureScalarizer(loadsAndStores, variableIndices, minimumBits);
    exports.setTracing(options.onRewrite !== undefined);
    if (fuel !== undefined) exports.limitFuel(fuel);
    if (options.release) exports.assumeRelease(options.release);
    if (options.remarks) exports.wantRemarks();
    if (options.onFunction) exports.watchFunctions();
    if (options.timesPhases !== false) exports.timePhases();
  }

  private host(): Host {
    let before: Body;
    return {
      chooseTarget: (global) => this.targets.numberForShaping(this.targetOf(global)),
      mayFire: (variant, types) => this.mayFire(variant, types),
      warnOfFuel: (lastRewrites) => this.warnOfFuel(lastRewrites),
      loopImproved: (costBefore, costAfter, loopMetadata, fallback) => {
        this.remarks.push({
          functionName: describeGlobal(this.core, this.core.exports.currentGlobal()).name,
          location: locateLoop(this.core, { loopMetadata, fallback }),
          costBefore: costBefore / Cost.Instruction,
          costAfter: costAfter / Cost.Instruction,
        });
      },
      now: () => performance.now(),
      beforeFunction: () => {
        before = this.core.body().clone();
      },
      afterFunction: () => this.core.callOut(() => this.options.onFunction?.(before, this.core.body())),
      nearMiss: (...report) => this.watcher?.nearMiss(...report),
      beforeRewrite: (removed) => {
        this.tracer.noteRemoved(removed);
        this.watcher?.beforeRewrite(removed);
      },
      afterRewrite: (id, root, replacement, added) => {
        const isUserRule = id >= this.userRuleIds.first && id < this.userRuleIds.end;
        const rewrite = this.tracer.describe({ name: this.nameOf(id), isUserRule }, { root, replacement, added });
        this.core.callOut(() => this.options.onRewrite?.(rewrite));
      },
    };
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

  private addUserRules({ table, names, warnings }: UserRules): void {
    this.warnings.push(...warnings);
    const firstId = this.addRules(table, names);
    this.userRuleIds = { first: firstId, end: firstId + names.length };
    this.core.exports.trustRules(firstId, firstId + names.length);
  }

  private mayFire(variant: number, types: Address): boolean {
    const objection = this.core.callOut(() => this.userRules?.objectionTo(variant, this.core.wordsIn(types)));
    if (objection !== undefined) this.warnings.push(objection);
    return objection === undefined;
  }

  nameOf(id: number): string {
    const { exports } = this.core;
    const combines = exports.combineCount();
    return id < combines ? this.core.string(exports.combineName(id)) : this.ruleNames[id - combines];
  }

  private warnOfFuel(lastRewrites: Address): void {
    const { name } = describeGlobal(this.core, this.core.exports.currentGlobal());
    const names = [...new Set(this.core.wordsIn(lastRewrites))].map((id) => this.nameOf(id));
    this.warnings.push(`@${name} ran out of fuel${names.length > 0 ? `; still firing: ${names.join(", ")}` : ""}`);
  }
}
