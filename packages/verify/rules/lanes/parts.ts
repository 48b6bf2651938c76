// What claims and sketches are put together from.
import {
  type Expression,
  isTypedGep,
  type LaneType,
  type Operation,
  operationsOf,
  type Term,
  type TypeConstraint,
  type Variant,
} from "@dagfold/combine-core";
import { Op, Predicate } from "@dagfold/ir";
import type { Layout } from "./layout.ts";

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export function scalarOperation(op: Op, type: number, operands: Term[]): Mutable<Operation> {
  const flags = { flags: 0, optionalFlags: 0, conditionalFlags: [] };
  return {
    kind: "operation",
    op,
    predicate: 0,
    member: 0,
    type,
    shape: 0,
    operands,
    ...flags,
    name: undefined,
    reused: false,
  };
}

export function both(condition: Expression | undefined, whenTrue: Expression): Expression {
  const { type } = whenTrue;
  if (!condition) return whenTrue;
  return { kind: "choice", type, condition, whenTrue, whenFalse: { kind: "integer", type, value: 0n } };
}

export function fold(op: Op, type: number, operands: Expression[], predicate = 0): Expression {
  return { kind: "fold", op, predicate, member: 0, type, operands };
}

/** That the size of each typed GEP's element is above zero. */
export function sizeTests({ pattern, result }: Variant, types: Types): Expression[] {
  return [pattern, result]
    .flatMap(operationsOf)
    .filter(isTypedGep)
    .flatMap(({ operands: [, , size] }) => {
      if (size.kind !== "expression") return [];
      return fold(
        Op.ICmp,
        types.boolean,
        [size.expression, { kind: "integer", type: size.type, value: 0n }],
        Predicate.Sgt,
      );
    });
}

/** The variant's own types, and those that lowering adds. */
export class Types {
  readonly types: LaneType[];
  readonly constraints: TypeConstraint[];
  private readonly integers = new Map<number, number>();

  constructor(layout: Layout) {
    const { types, constraints } = layout.outline.variant;
    this.types = [...types];
    this.constraints = [...constraints, ...layout.constraints()];
  }

  get boolean(): number {
    const known = this.types.findIndex(({ bits }) => bits === 1);
    return known >= 0 ? known : this.types.push({ classes: ["integer"], bits: 1 }) - 1;
  }

  integerLike(type: number): number {
    const { classes, bits } = this.types[type];
    if (classes.join() === "integer") return type;
    if (!this.integers.has(type)) {
      this.integers.set(type, this.types.push({ classes: ["integer"], bits }) - 1);
      this.constraints.push({ kind: "same-width", type, other: this.types.length - 1 });
    }
    return this.integers.get(type) as number;
  }
}

export function identity(term: Term): Operation {
  return scalarOperation(Op.BitCast, term.type, [term]);
}
