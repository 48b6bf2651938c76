import type { Expression, LaneType, Operation, Operator, Term, Value, Variant } from "../ast.ts";
import { type Derivation, derivationsOf } from "../lanes.ts";
import { expressionsOf, termsOf } from "../walk.ts";
import { Key, TypeSource } from "./format.ts";

/** A left side laid out breadth-first, as the matcher numbers it. */
export class Slots {
  readonly terms: Term[] = [];
  /** The edge that tests each slot. */
  readonly keys: number[] = [];
  /** For each slot that holds an operation, the slots of its operands. */
  readonly operands = new Map<number, number[]>();
  /** The terms whose type or shape is new. They have the first extra slots, and `questions` the rest. */
  readonly extras: Term[];
  readonly derivations: readonly Derivation[];
  /** The computed operands of facts, each after those that it needs. */
  readonly questions: readonly Value[];
  private readonly slotOfName = new Map<string, number>();

  constructor(readonly variant: Variant) {
    const named = new Map<string | undefined, Operation>();
    for (const term of termsOf(variant.pattern)) if (term.kind === "operation") named.set(term.name, term);
    const queue: Term[] = [variant.pattern];
    for (const written of queue) {
      // Whichever mention of a named operation comes first is the one that looks inside it.
      const term = written.kind === "value" ? (named.get(written.name) ?? written) : written;
      const slot = this.terms.push(term) - 1;
      const name = boundName(term);
      const earlier = name === undefined ? undefined : this.slotOfName.get(name);
      if (name !== undefined && earlier === undefined) this.slotOfName.set(name, slot);
      const isRepeat = earlier !== undefined && (term.kind !== "expression" || term.role !== undefined);
      this.keys.push(isRepeat ? Key.Same + earlier : keyOf(term));
      if (isRepeat || term.kind !== "operation") continue;
      this.operands.set(
        slot,
        term.operands.map((operand) => queue.push(operand) - 1),
      );
    }
    this.derivations = derivationsOf(variant).derivations;
    const asked = expressionsOf(variant).flatMap((node) =>
      node.kind === "fact" ? node.operands.filter(({ term }) => term) : [],
    );
    this.questions = [...new Map(asked.reverse().map((value) => [value.name, value])).values()];
    this.extras = this.derivations.filter(({ isNew }) => isNew).map(({ term }) => term);
    for (const [index, { name }] of this.questions.entries()) {
      this.slotOfName.set(name, this.terms.length + this.extras.length + index);
    }
  }

  named(name: string): number {
    return this.slotOfName.get(name) ?? -1;
  }

  /** The first slot of a shape; -1 for the scalar shape. */
  withShape(shape: number): number {
    return shape === 0 ? -1 : [...this.terms, ...this.extras].findIndex((term) => term.shape === shape);
  }

  /** How the matcher finds a lane type; see `TypeSource`. */
  typeWord(type: number): number {
    if (this.variant.types[type].bits !== undefined) return fixedTypeWord(this.variant.types[type]);
    const slot = this.withType(type);
    if (slot >= 0) return 4 * slot + TypeSource.Slot;
    const [peer] = this.variant.constraints
      .flatMap((constraint) => (constraint.kind === "same-width" ? [[constraint.type, constraint.other]] : []))
      .filter((pair) => pair.includes(type))
      .flat()
      .filter((member) => this.withType(member) >= 0 || this.variant.types[member].bits !== undefined);
    const peerBits = this.variant.types[peer].bits;
    return peerBits ? 4 * peerBits + TypeSource.Integer : 4 * this.withType(peer) + TypeSource.IntegerLikeSlot;
  }

  withType(type: number): number {
    const typed = this.extras.map((term) =>
      this.derivations.some((each) => each.term === term && each.isNew === "type"),
    );
    return [...this.terms, ...this.extras].findIndex(
      (term, slot) => term.type === type && (typed[slot - this.terms.length] ?? true),
    );
  }
}

export function fixedTypeWord({ bits = 0, floatKind }: LaneType): number {
  return floatKind === undefined ? 4 * bits + TypeSource.Integer : 4 * floatKind + TypeSource.Float;
}

export function operatorWord({ op, predicate, member }: Operator): number {
  return 16 * op + predicate + member;
}

function boundName(term: Term): string | undefined {
  if (term.kind === "expression") {
    const { expression, role } = term;
    return (role || expression.kind === "constant") && "name" in expression ? expression.name : undefined;
  }
  return "name" in term ? term.name : undefined;
}

function keyOf(term: Term): number {
  switch (term.kind) {
    case "operation":
      return Key.Operator + operatorWord(term);
    case "expression":
      return term.role ? Key.Any : (literalKey(term.expression) ?? Key.Number);
    default:
      return { value: Key.Any, null: Key.Null, undef: Key.Undef, poison: Key.Poison }[term.kind];
  }
}

function literalKey(expression: Expression): Key | undefined {
  if (expression.kind !== "integer") return undefined;
  return [Key.AllOnes, Key.Zero, Key.One][Number(expression.value) + 1];
}
