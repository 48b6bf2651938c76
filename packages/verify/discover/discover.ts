// The whole search: harvest, find replacements, make rules of them, and harvest what those rules leave.

import { type CombineOptions, parseRules, type Rewrite } from "@dagfold/combine-core";
import { isDivisionOp, Op } from "@dagfold/ir";
import type { Example, FoundRule } from "./found_rule.ts";
import { candidateOf, Harvest, type Occurrences, shapeOf } from "./harvest.ts";
import { RuleMaker } from "./make_rule.ts";
import { Run, type Source } from "./run.ts";
import { type Depth, findReplacements } from "./search/mod.ts";
import { Trials, withRules } from "./trial.ts";

/** A rule before the sources have been combined with it. */
export type NewRule = Omit<FoundRule, "hits" | "example">;

export interface DiscoverOptions extends Pick<CombineOptions, "rules" | "builtInRules" | "target"> {
  /** Search only the functions of this name. Hits are still counted in all. */
  functionName?: string;
  /** The time budget. By default there is none. */
  seconds?: number;
  /** Ends the search early. The rules found so far are still counted and returned. */
  signal?: AbortSignal;
  /** Called about ten times a second. */
  onProgress?(progress: DiscoveryProgress): void;
  /** Called for each rule once it is proved. */
  onRule?(rule: NewRule): void;
}

export interface DiscoveryProgress {
  /** How many different expressions the combined code has, and how many of them have been searched. */
  expressions: number;
  searched: number;
  rules: number;
  seconds: number;
}

export interface Discovery extends Omit<DiscoveryProgress, "rules"> {
  /** Those with the most hits first. */
  rules: FoundRule[];
  /** False if the time or the signal ended the search. */
  isComplete: boolean;
}

/** Roughly the work of a search to each depth, and of a rule, in units of harvesting one instruction. */
const SEARCH_WORK = { 1: 5, 2: 150, 3: 5000 };
const RULE_WORK = 2000;
/** The solver takes that much longer over multiplications and divisions. */
const PRODUCT_WORK = 8;
/** The code is harvested again once the search has done this many times the work of that. */
const WORK_BETWEEN_HARVESTS = 10;
const PAUSE_MILLISECONDS = 100;

interface Task {
  occurrences: Occurrences;
  depth: Depth;
}

class Search {
  private readonly started = performance.now();
  private lastPause = this.started;
  private isStopped = false;
  private readonly base: CombineOptions;
  private readonly trials: Trials;
  private readonly found: NewRule[] = [];
  private readonly names: Set<string>;
  /** By key, how deep each expression has been searched. */
  private readonly depths = new Map<string, number>();
  private readonly maker = new RuleMaker(() => this.shouldStop());
  private harvest = new Harvest();

  constructor(
    private readonly sources: readonly Source[],
    private readonly options: DiscoverOptions,
  ) {
    const { rules, builtInRules, target } = options;
    this.base = { rules, builtInRules, target };
    this.trials = new Trials(this.base);
    const given = (rules ?? []).flatMap(({ name, text }) => parseRules(text, { fileName: name }));
    this.names = new Set(given.map(({ name }) => name));
  }

  async run(): Promise<Discovery> {
    do await this.harvestSources();
    while (await this.searchForAWhile());
    return { ...this.progress(), rules: this.countHits(), isComplete: !this.isStopped };
  }

  private progress(): DiscoveryProgress {
    const expressions = this.harvest.occurrences.size;
    const seconds = (performance.now() - this.started) / 1000;
    return { expressions, searched: Math.min(this.depths.size, expressions), rules: this.found.length, seconds };
  }

  private async shouldStop(): Promise<boolean> {
    const { seconds = Infinity, signal, onProgress } = this.options;
    if (performance.now() - this.lastPause > PAUSE_MILLISECONDS) {
      onProgress?.(this.progress());
      await new Promise((resume) => setTimeout(resume));
      this.lastPause = performance.now();
    }
    this.isStopped ||= signal?.aborted === true || performance.now() - this.started > 1000 * seconds;
    return this.isStopped;
  }

  private withFoundRules(rules = this.found): CombineOptions {
    return withRules(
      this.base,
      rules.map(({ text }) => text),
    );
  }

  private async harvestSources(): Promise<void> {
    const run = new Run(this.withFoundRules());
    this.harvest = new Harvest();
    for (const source of this.sources) {
      const module = await run.combinedModule(source);
      for (const definition of module.functions) {
        if (await this.shouldStop()) return;
        if ((this.options.functionName ?? definition.name) !== definition.name) continue;
        this.harvest.addFunction(module, definition);
      }
    }
  }

  /**
   * The most weight for the least work first, so a common expression is searched deeply before a rare one at all. Expressions of
   * one shape mostly share their fate, so each counts for less than the one before.
   */
  private tasks(): Task[] {
    const seen = new Map<string, number>();
    const heaviestFirst = [...this.harvest.occurrences.values()].sort((left, right) => right.weight - left.weight);
    const tasks = heaviestFirst.flatMap((occurrences) => {
      const shape = shapeOf(occurrences);
      const rank = (seen.get(shape) ?? 0) + 1;
      seen.set(shape, rank);
      const hasProduct = occurrences.cut.rows.some(({ op }) => op === Op.Mul || isDivisionOp(op));
      const worth = occurrences.weight / rank / (hasProduct ? PRODUCT_WORK : 1);
      const deepest = Math.max(1, occurrences.saving - (this.base.target ? 0 : 1));
      const depths = ([1, 2, 3] as const).filter((depth) => depth <= deepest);
      return depths.map((depth) => ({ occurrences, depth, worth: worth / SEARCH_WORK[depth] }));
    });
    return tasks.sort((left, right) => right.worth - left.worth || left.occurrences.size - right.occurrences.size);
  }

  /** True if new rules have changed the code, and it is to be harvested again. */
  private async searchForAWhile(): Promise<boolean> {
    const rulesBefore = this.found.length;
    let work = 0;
    for (const task of this.isStopped ? [] : this.tasks()) {
      if (await this.shouldStop()) return false;
      if ((this.depths.get(task.occurrences.key) ?? 0) >= task.depth) continue;
      work += SEARCH_WORK[task.depth] + ((await this.search(task)) ? RULE_WORK : 0);
      if (this.found.length > rulesBefore && work > WORK_BETWEEN_HARVESTS * this.harvest.roots) return true;
    }
    return this.found.length > rulesBefore && !this.isStopped;
  }

  /** True if it has found a rule. */
  private async search({ occurrences, depth }: Task): Promise<boolean> {
    const { trials, found } = this;
    const candidate = candidateOf(occurrences);
    const price = this.base.target && trials.pricesOn(this.base.target, candidate);
    const results = await findReplacements(candidate, { depth, price });
    this.depths.set(occurrences.key, depth);
    if (
      results.length === 0 ||
      trials.isCovered(
        candidate,
        found.map(({ text }) => text),
      )
    )
      return false;
    // Something is to be had here, so a deeper search is worth its time.
    if (depth === 1 && occurrences.saving > 3) {
      results.unshift(...(await findReplacements(candidate, { depth: 2, price })).slice(0, 1));
    }
    for (const result of results) {
      if (await this.shouldStop()) break;
      const claim = { pattern: candidate.pattern, assumptions: candidate.assumptions, result, conditions: [] };
      const rule = await this.maker.make(claim, (text) => trials.pays(candidate, text));
      if (!rule) continue;
      const name = this.newName(`found-${rule.stem}`);
      found.push({ name, text: `${name}: ${rule.text}`, proof: rule.proof });
      this.options.onRule?.(found[found.length - 1]);
      return true;
    }
    return false;
  }

  private newName(stem: string): string {
    let name = stem;
    for (let number = 2; this.names.has(name); number++) name = `${stem}-${number}`;
    this.names.add(name);
    return name;
  }

  /** Leaves out the rules that later ones have made idle, and those that undo another rewrite somewhere. */
  private countHits(rules = this.found): FoundRule[] {
    if (rules.length === 0) return [];
    const examples = new Map<string, Example>();
    let fileName = "";
    const onRewrite = ({ name, functionName, before, after }: Rewrite): void => {
      if (!examples.has(name)) examples.set(name, { fileName, functionName, before, after });
    };
    const run = new Run({ ...this.withFoundRules(rules), onRewrite });
    for (const source of this.sources) {
      fileName = source.name;
      run.combine(source);
    }
    const sound = rules.filter(({ name }) => !run.cycles(name));
    if (sound.length < rules.length) return this.countHits(sound);
    const hits = run.hits();
    return rules
      .filter(({ name }) => hits.has(name))
      .map((rule) => ({ ...rule, hits: hits.get(rule.name) as number, example: examples.get(rule.name) as Example }))
      .sort((left, right) => right.hits - left.hits);
  }
}

/**
 * Finds proved rules that improve the integer expressions which the combiner leaves in the sources.
 * Throws `SourceError` for bad IR or rules, and `OptionError` for bad options.
 */
export function discover(sources: readonly Source[], options: DiscoverOptions = {}): Promise<Discovery> {
  return new Search(sources, options).run();
}
