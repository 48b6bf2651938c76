// Puts descriptions into a core, each when it is first needed.
import type { Core } from "../runtime/core.ts";
import { compileTarget } from "./compile.ts";
import type { Target } from "./target.ts";

/** What assembly/shape/exports.ts exports. */
export interface ShapeExports {
  allocateTable(length: number): number;
  useTarget(table: number, rules: number, firstRuleId: number): void;
  trustRules(firstId: number, endId: number): void;
  listInstructions(): number;
}

/** A target's compiled rules, and the rewrite number of the first. */
export type RuleSource = (target: Target) => { table: Int32Array; firstId: number } | undefined;

export function shapeExports(core: Core): ShapeExports {
  return core.exports as unknown as ShapeExports;
}

const tables = new WeakMap<Target, Int32Array>();

export class TargetLoader {
  private readonly core: Core;
  private readonly rulesOf: RuleSource | undefined;
  private readonly loaded = new Map<Target, [table: number, rules: number, firstRuleId: number]>();

  constructor(core: Core, rulesOf?: RuleSource) {
    this.core = core;
    this.rulesOf = rulesOf;
  }

  /** Makes `target` the one that the core prices and shapes for. */
  use(target: Target | undefined): void {
    const place = target ? (this.loaded.get(target) ?? this.load(target)) : ([0, 0, 0] as const);
    shapeExports(this.core).useTarget(place[0], place[1], place[2]);
  }

  private load(target: Target): [number, number, number] {
    const table = tables.get(target) ?? compileTarget(target);
    tables.set(target, table);
    const rules = this.rulesOf?.(target);
    const place: [number, number, number] = [this.copy(table), rules ? this.copy(rules.table) : 0, rules?.firstId ?? 0];
    this.loaded.set(target, place);
    return place;
  }

  private copy(table: Int32Array): number {
    const address = shapeExports(this.core).allocateTable(table.length);
    this.core.write(address, table);
    return address;
  }
}
