// Puts descriptions into a core, each when it is first needed.
import type { Core } from "../runtime/core.ts";
import { hasInstructions, type PreparedTarget, prepareTarget } from "./prepare.ts";
import type { Target } from "./target.ts";

/** What assembly/mod.ts exports for targets. */
export interface ShapeExports {
  allocateTable(length: number): number;
  useTarget(table: number, rules: number, firstRuleId: number): void;
  trustRules(firstId: number, endId: number): void;
  listInstructions(): number;
}

/** Gives a target's rules their rewrite numbers, and returns the first. */
export type RuleNumbering = (rules: NonNullable<PreparedTarget["rules"]>) => number;

export function shapeExports(core: Core): ShapeExports {
  return core.exports as unknown as ShapeExports;
}

export class TargetLoader {
  private readonly core: Core;
  private readonly numberRules: RuleNumbering | undefined;
  private readonly loaded = new Map<Target, [table: number, rules: number, firstRuleId: number]>();
  private current: Target | undefined;

  constructor(core: Core, numberRules?: RuleNumbering) {
    this.core = core;
    this.numberRules = numberRules;
  }

  /** Makes `target` the one that the core prices and shapes for. */
  use(target: Target | undefined): void {
    if (target === this.current) return;
    const place = target ? (this.loaded.get(target) ?? this.load(target)) : ([0, 0, 0] as const);
    shapeExports(this.core).useTarget(place[0], place[1], place[2]);
    this.current = target;
  }

  /** Like `use`, where a target with no instructions counts as none. */
  useForShaping(target: Target | undefined): void {
    this.use(target && hasInstructions(target) ? target : undefined);
  }

  private load(target: Target): [number, number, number] {
    const { table, rules } = prepareTarget(target);
    const place: [number, number, number] =
      rules && this.numberRules
        ? [this.copy(table), this.copy(rules.table), this.numberRules(rules)]
        : [this.copy(table), 0, 0];
    this.loaded.set(target, place);
    return place;
  }

  private copy(table: Int32Array): number {
    const address = shapeExports(this.core).allocateTable(table.length);
    this.core.write(address, table);
    return address;
  }
}
