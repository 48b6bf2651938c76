// Puts descriptions into a core, each when it is first needed.
import type { Core } from "../runtime/core.ts";
import { hasInstructions, type PreparedTarget, prepareTarget } from "./prepare.ts";
import type { Target } from "./target.ts";

/** Gives a target's rules their rewrite numbers, and returns the first. */
export type RuleNumbering = (rules: NonNullable<PreparedTarget["rules"]>) => number;

export class TargetLoader {
  private readonly core: Core;
  private readonly numberRules: RuleNumbering | undefined;
  private readonly numbers = new Map<Target, number>();

  constructor(core: Core, numberRules?: RuleNumbering) {
    this.core = core;
    this.numberRules = numberRules;
  }

  /** The number by which the core knows a target. */
  numberOf(target: Target): number {
    const number = this.numbers.get(target) ?? this.load(target);
    this.numbers.set(target, number);
    return number;
  }

  /** Like `numberOf`, with 0 for no target and for one with no instructions. */
  numberForShaping(target: Target | undefined): number {
    return target && hasInstructions(target) ? this.numberOf(target) : 0;
  }

  private load(target: Target): number {
    const { table, rules } = prepareTarget(target);
    const { addTarget } = this.core.exports;
    return rules && this.numberRules
      ? addTarget(this.copy(table), this.copy(rules.table), this.numberRules(rules))
      : addTarget(this.copy(table), 0, 0);
  }

  private copy(table: Int32Array): number {
    const address = this.core.exports.allocateTable(table.length);
    this.core.write(address, table);
    return address;
  }
}
