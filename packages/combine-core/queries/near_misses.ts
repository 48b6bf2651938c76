// Follows one rule through a run, and notes what stopped it wherever its instructions stood.
import type { Address } from "@dagfold/ir";
import type { Rule } from "../rule_language/ast.ts";
import { Miss } from "../rule_language/table/format.ts";
import { type Obstacle, Probe } from "../rule_language/table/probe.ts";
import type { PassRunner } from "../runtime/pass_runner.ts";
import type { Rewrite } from "../runtime/trace.ts";

/** A place that had the opcodes of a rule's left side, and where the rule did not fire. */
export interface NearMiss extends Obstacle {
  functionName: string;
  /** The text of those instructions at the time, the root last. */
  instructions: string[];
}

interface ProbeExports {
  watchNearMisses(): void;
  probeUsers(table: Address, nodes: Address, depth: number): void;
}

interface Sighting {
  /** The instructions, the root first. */
  nodes: number[];
  instructions: string[];
  /** Of several variants and commuted forms, the one that passed most steps counts. */
  passed: number;
  obstacle?: Obstacle;
  /** Whether the obstacle is one of the steps, which the next look tests again. */
  isInSteps?: boolean;
}

const notInUse: Obstacle = { kind: "cost", reason: "it matches, but the function's target does not have this rule" };
const notCheaper = "the target does not find the result cheap enough";

const reasons: Partial<Record<Miss, Obstacle>> = {
  [Miss.NotBuilt]: { kind: "constant", reason: "a constant of the result has no value, or its types do not exist" },
  [Miss.Unchecked]: { kind: "check", reason: "the rule did not pass its check at these types" },
  [Miss.Unchanged]: { kind: "cost", reason: "the result is the instruction that is there already" },
  [Miss.Costlier]: { kind: "cost", reason: "the result is costlier than the root, and no inner instruction would die" },
  [Miss.BurdensLoop]: { kind: "cost", reason: "it would move work into a loop" },
  [Miss.NoTarget]: { kind: "cost", reason: "`keep cheaper` needs a target, and the function has none" },
  [Miss.NoPrice]: { kind: "cost", reason: "the function has no price, and the result may be more work" },
};

function obstacleOf(miss: Miss, growth: number): Obstacle {
  if (miss !== Miss.Larger) return reasons[miss] ?? { kind: "cost", reason: notCheaper };
  const instructions = `${growth} instruction${growth === 1 ? "" : "s"}`;
  return { kind: "cost", reason: `it would add ${instructions}; \`keep always\` or \`keep cheaper\` allows that` };
}

export class NearMissWatcher {
  private readonly runner: PassRunner;
  private readonly exports: ProbeExports;
  private readonly rule: Rule;
  private readonly isTargetRule: boolean;
  private readonly probe: Probe;
  private readonly table: Address;
  /** By root, in the current function. */
  private readonly sightings = new Map<number, Sighting>();
  /** From the latest look at an instruction, until something else is reported. */
  private readonly fresh = new Map<number, Sighting>();
  /** While a rewrite is being made: the patterns that it touches. */
  private threatened: Sighting[] = [];

  constructor(runner: PassRunner, { rule, isTargetRule }: { rule: Rule; isTargetRule: boolean }) {
    const { core } = runner;
    this.runner = runner;
    this.exports = core.exports as unknown as ProbeExports;
    this.rule = rule;
    this.isTargetRule = isTargetRule;
    this.probe = new Probe(rule);
    this.table = core.exports.addRuleTable(this.probe.table.length, 0);
    core.write(this.table, this.probe.table);
    this.exports.watchNearMisses();
  }

  nearMiss(miss: Miss, subject: number, amount: number, slots: Address): void {
    const nodes = [...this.runner.core.wordsIn(slots)];
    if (miss === Miss.Steps) this.sight(subject, amount, nodes);
    else if (this.runner.nameOf(subject) === this.rule.name) this.refuse(nodes[0], miss, amount);
  }

  beforeRewrite(removed: Address): void {
    this.settle();
    const touched = new Set(this.runner.core.wordsIn(removed));
    this.exports.probeUsers(this.table, removed, this.probe.depth);
    this.threatened = [...this.fresh.values()].filter(({ nodes }) => nodes.some((node) => touched.has(node)));
    this.fresh.clear();
  }

  afterRewrite({ name, root }: Rewrite): void {
    const earlier: Obstacle = { kind: "rewrite", reason: `\`${name}\` came first and removed the pattern` };
    for (const sighting of this.threatened) {
      if (this.sightings.get(sighting.nodes[0])?.obstacle) continue;
      this.sightings.set(sighting.nodes[0], { ...sighting, obstacle: sighting.obstacle ?? earlier, isInSteps: true });
    }
    if (name === this.rule.name) this.sightings.delete(root);
  }

  /** Those of the function that has just been combined. */
  takeMisses(functionName: string): NearMiss[] {
    this.settle();
    const sightings = [...this.sightings].sort(([left], [right]) => left - right);
    this.sightings.clear();
    return sightings.map(([, { obstacle = notInUse, instructions }]) => ({ ...obstacle, functionName, instructions }));
  }

  private sight(variant: number, passed: number, slots: number[]): void {
    const { core } = this.runner;
    const obstacle = this.probe.obstacleAfter(variant, passed, (slot) => core.body().flags(slots[slot]));
    const progress = obstacle ? passed : Infinity;
    if (progress < (this.fresh.get(slots[0])?.passed ?? 0)) return;
    const nodes = [...new Set(this.probe.instructionSlots(variant).map((slot) => slots[slot]))];
    const instructions = nodes.map((node) => core.formatInstruction(node)).reverse();
    this.fresh.set(slots[0], { nodes, instructions, passed: progress, obstacle, isInSteps: true });
  }

  /** A look that passes every step says nothing against what a later attempt has found. */
  private settle(): void {
    for (const [root, sighting] of this.fresh) {
      if (sighting.obstacle || this.sightings.get(root)?.isInSteps !== false) this.sightings.set(root, sighting);
    }
    this.fresh.clear();
  }

  private refuse(root: number, miss: Miss, growth: number): void {
    this.settle();
    const sighting = this.sightings.get(root);
    const obstacle = obstacleOf(miss, growth);
    // A target's rule goes by its price alone.
    const isPriced = this.isTargetRule && obstacle.kind === "cost" && miss !== Miss.Unchanged;
    if (!sighting) return;
    sighting.obstacle = isPriced ? obstacleOf(Miss.Price, growth) : obstacle;
    sighting.isInSteps = false;
  }
}
