import { TypeKind } from "@dagfold/ir";
import type { LaneClass, LaneType, TypeConstraint } from "../ast.ts";
import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";

/** Disjoint sets of small numbers. The least member stands for its set. */
export class Partition {
  private readonly parents: number[] = [];

  add(): number {
    return this.parents.push(this.parents.length) - 1;
  }

  find(member: number): number {
    let root = member;
    while (this.parents[root] !== root) root = this.parents[root];
    this.parents[member] = root;
    return root;
  }

  join(left: number, right: number): number {
    const root = Math.min(this.find(left), this.find(right));
    this.parents[Math.max(this.find(left), this.find(right))] = root;
    return root;
  }
}

export const anyType: LaneType = { classes: ["integer", "float", "pointer", "other"] };
export const integerType: LaneType = { classes: ["integer"] };
export const floatType: LaneType = { classes: ["float"] };
export const pointerType: LaneType = { classes: ["pointer"] };
export const numberType: LaneType = { classes: ["integer", "float"] };
export const booleanType: LaneType = { classes: ["integer"], bits: 1 };

const namedTypes = new Map<string, LaneType>([
  ["half", { ...floatType, bits: 16, floatKind: TypeKind.Half }],
  ["bfloat", { ...floatType, bits: 16, floatKind: TypeKind.BFloat }],
  ["float", { ...floatType, bits: 32, floatKind: TypeKind.Float }],
  ["double", { ...floatType, bits: 64, floatKind: TypeKind.Double }],
  ["ptr", pointerType],
  ["int", integerType],
  ["fp", floatType],
]);

/** The type that a word such as `i8` or `double` stands for. */
export function builtInType(word: string, offset: number): LaneType | undefined {
  if (!/^i\d+$/.test(word)) return namedTypes.get(word);
  const bits = Number(word.slice(1));
  if (bits >= 1 && bits <= ruleLimits.bits) return { ...integerType, bits };
  throw new RuleError(`an integer type has 1 to ${ruleLimits.bits} bits`, offset);
}

/** Infers lane types by unification. */
export class TypeSolver {
  readonly constraints: { constraint: TypeConstraint; offset: number }[] = [];
  private readonly partition = new Partition();
  private readonly types: LaneType[] = [];

  fresh(type: LaneType): number {
    this.types.push(type);
    return this.partition.add();
  }

  find(variable: number): number {
    return this.partition.find(variable);
  }

  get(variable: number): LaneType {
    return this.types[this.find(variable)];
  }

  isOnly(variable: number, laneClass: LaneClass): boolean {
    return this.get(variable).classes.every((candidate) => candidate === laneClass);
  }

  restrict(variable: number, type: LaneType, offset: number): void {
    this.unify(this.fresh(type), variable, offset);
  }

  unify(expected: number, found: number, offset: number): void {
    const [left, right] = [this.get(expected), this.get(found)];
    const classes = left.classes.filter((laneClass) => right.classes.includes(laneClass));
    const bothFixed = left.bits !== undefined && right.bits !== undefined;
    if (classes.length === 0 || (bothFixed && (left.bits !== right.bits || left.floatKind !== right.floatKind))) {
      throw new RuleError(`expected ${describe(left)}, found ${describe(right)}`, offset);
    }
    this.types[this.partition.join(expected, found)] = {
      classes,
      bits: left.bits ?? right.bits,
      floatKind: left.floatKind ?? right.floatKind,
      name: left.name ?? right.name,
    };
  }

  constrain(constraint: TypeConstraint, offset: number): void {
    this.constraints.push({ constraint, offset });
  }

  /** Refuses a constraint that fails whatever the types are. */
  checkConstraints(): void {
    for (const { constraint, offset } of this.constraints) {
      if (!this.canHold(constraint)) throw new RuleError("no widths fit this instruction", offset);
    }
  }

  private canHold(constraint: TypeConstraint): boolean {
    const { bits } = this.get(constraint.type);
    if ("bits" in constraint) {
      if (bits === undefined) return true;
      return constraint.kind === "at-least" ? bits >= constraint.bits : bits % constraint.bits === 0;
    }
    const otherBits = this.get(constraint.other).bits;
    if (constraint.kind === "same-width") return bits === undefined || otherBits === undefined || bits === otherBits;
    return this.find(constraint.type) !== this.find(constraint.other) && (bits ?? 1) < (otherBits ?? Infinity);
  }
}

const classNames = { integer: "an integer", float: "a float", pointer: "a pointer", other: "an aggregate" };

function describe({ classes, bits, floatKind }: LaneType): string {
  if (floatKind !== undefined) return TypeKind[floatKind].toLowerCase();
  return bits === undefined ? classes.map((laneClass) => classNames[laneClass]).join(" or ") : `i${bits}`;
}
