// Turns some lanes of a variant, at one layout, into a variant about scalars.
//
// Two operators appear that no rule has. `Op.Switch` gives the operand that its first one counts to, from the second
// on, and poison past the last. `Op.Vector`, at the root, stands for its first `member` operands together; the others
// are computed only for their undefined behaviour.
import {
  type ConditionalFlag,
  type Expression,
  type Fact,
  isAboutVectors,
  isReshape,
  isTypedGep,
  mapExpression,
  movesLanes,
  type Operation,
  operationsOf,
  singleFlags,
  type Term,
  termsOf,
  type Value,
  type Variant,
} from "@dagfold/combine-core";
import { baseOpOf, Flag, FloatPredicate, isDivisionOp, isReductionOp, Op, Predicate } from "@dagfold/ir";
import { questionOf } from "../../interpreter/rules/trial.ts";
import { type Layout, POISON } from "./layout.ts";
import { both, fold, identity, type Mutable, scalarOperation, sizeTests, Types } from "./parts.ts";

/** Whether the checks need the variant lowered. */
export function needsLowering(variant: Variant): boolean {
  return isAboutVectors(variant) || [variant.pattern, variant.result].flatMap(operationsOf).some(isTypedGep);
}

export class Lowering {
  private readonly variant: Variant;
  private readonly types: Types;
  private readonly named: Map<string | undefined, Operation>;
  private readonly lanes = new Map<Term | string, Term[]>();
  /** By the name of a matched operation: the scalar ones that have its flags. */
  private readonly flagged = new Map<string, Operation[]>();
  /** The scalar operations of the left side, once that is lowered. */
  private matched: Set<Term> | undefined;
  /** Facts and flag tests speak of the lanes that the claim has, so expressions wait until those are known. */
  private readonly pending: (() => void)[] = [];

  constructor(private readonly layout: Layout) {
    this.variant = layout.outline.variant;
    this.types = new Types(layout);
    this.named = new Map(operationsOf(this.variant.pattern).map((operation) => [operation.name, operation]));
  }

  /** About one lane of the result or, with none given, about all of them and about every division. */
  claim(lane: number | undefined): Variant {
    const side = (root: Term): Term => (lane === undefined ? this.whole(root) : this.lane(root, lane));
    const left = side(this.variant.pattern);
    const pattern = left.kind === "operation" ? left : identity(left);
    this.matched = new Set(termsOf(pattern));
    const result = side(this.variant.result);
    for (const settle of this.pending) settle();
    const tests = [
      ...this.layout.outline.otherConjuncts,
      ...this.definedness(),
      ...sizeTests(this.variant, this.types),
    ];
    const condition = tests.map((test) => this.expression(test)).reduce<Expression | undefined>(both, undefined);
    return { label: "", pattern, result, condition, types: this.types.types, constraints: this.types.constraints };
  }

  private whole(root: Term): Term {
    const lanesOf = (term: Term): Term[] =>
      Array.from({ length: this.layout.count(term) }, (_, lane) => this.lane(term, lane));
    const divisions = operationsOf(root)
      .filter(({ op }) => isDivisionOp(op))
      .flatMap(lanesOf);
    return {
      ...scalarOperation(Op.Vector, root.type, [...lanesOf(root), ...divisions]),
      member: this.layout.count(root),
    };
  }

  /** A constant must have a value even if the claim's lanes do not read it. */
  private definedness(): Expression[] {
    return [this.variant.pattern, this.variant.result].flatMap(termsOf).flatMap((term) => {
      if (term.kind !== "expression" || term.role || term.expression.kind === "constant") return [];
      const { expression, type } = term;
      const kind = this.types.types[type].classes.join();
      if (kind === "float") return fold(Op.FCmp, this.types.boolean, [expression, expression], FloatPredicate.True);
      return kind === "integer" ? fold(Op.ICmp, this.types.boolean, [expression, expression], Predicate.Eq) : [];
    });
  }

  private lane(term: Term, lane: number): Term {
    const source = (term.kind === "value" && this.named.get(term.name)) || term;
    const key = source.kind === "value" ? source.name : source;
    const known = this.lanes.get(key) ?? [];
    this.lanes.set(key, known);
    known[lane] ??= this.compute(source, lane);
    const scalar = known[lane];
    const isReference = term !== source && scalar.kind === "operation" && this.matched?.has(scalar);
    return isReference ? { kind: "value", name: scalar.name as string, type: term.type, shape: 0 } : scalar;
  }

  private nameOf(name: string, term: Term, lane: number): string {
    return this.layout.isVector(term) ? `${name}[${lane}]` : name;
  }

  private compute(term: Term, lane: number): Term {
    const { type } = term;
    if (term.kind === "value") return { kind: "value", name: this.nameOf(term.name, term, lane), type, shape: 0 };
    if (term.kind === "expression") return this.constant(term.expression);
    if (term.kind !== "operation") return { kind: term.kind, type, shape: 0 };
    const name = term.name && this.nameOf(term.name, term, lane);
    if (movesLanes(term)) {
      const moved = this.moved(term, lane);
      return term.reused ? { ...identity(moved), name, reused: true } : moved;
    }
    const operands = term.operands.map((operand) => this.lane(operand, this.layout.count(operand) > 1 ? lane : 0));
    const scalar = this.withFlagsOf(term, { ...term, shape: 0, operands, name });
    return isTypedGep(term) ? this.inBytes(scalar) : scalar;
  }

  private constant(expression: Expression): Term {
    const term: Mutable<Term> = { kind: "expression", type: expression.type, shape: 0, expression };
    this.pending.push(() => {
      term.expression = this.expression(expression);
    });
    return term;
  }

  private withFlagsOf(term: Operation, scalar: Mutable<Operation>): Mutable<Operation> {
    scalar.flags = term.flags;
    scalar.optionalFlags = term.optionalFlags;
    if (term.name && !this.matched) this.flagged.set(term.name, [...(this.flagged.get(term.name) ?? []), scalar]);
    this.pending.push(() => {
      scalar.conditionalFlags = term.conditionalFlags.map(({ flag, condition }) => ({
        flag,
        condition: this.expression(condition),
      }));
    });
    return scalar;
  }

  /** The product of index and size may not wrap in the ways in which the GEP may not. */
  private inBytes(gep: Mutable<Operation>): Operation {
    const [base, index, size] = gep.operands;
    const offset = scalarOperation(Op.Mul, index.type, [index, size]);
    const wrapFlags = (flags: number): number =>
      (flags & (Flag.NoUnsignedWrap | Flag.NoSignedWrap)) | (flags & Flag.InBounds ? Flag.NoSignedWrap : 0);
    offset.flags = wrapFlags(gep.flags);
    this.pending.push(() => {
      const optional = singleFlags(gep.optionalFlags).map(
        (flag): ConditionalFlag => ({
          flag,
          condition: { kind: "flag", type: this.types.boolean, node: gep.name as string, flag },
        }),
      );
      offset.conditionalFlags = [...optional, ...gep.conditionalFlags].map(({ flag, condition }) => ({
        flag: wrapFlags(flag),
        condition,
      }));
    });
    return Object.assign(gep, { member: 0, operands: [base, offset] });
  }

  private moved(term: Operation, lane: number): Term {
    const { layout } = this;
    const { op, operands, type } = term;
    const count = layout.count(operands[isReductionOp(op) ? operands.length - 1 : 0]);
    const poison: Term = { kind: "poison", type, shape: 0 };
    const each = (pick: (index: number) => Term): Term[] => Array.from({ length: count }, (_, index) => pick(index));
    const indexed = (index: Term, pick: (index: number) => Term): Term => {
      if (index.kind !== "expression" || !index.role)
        return scalarOperation(Op.Switch, type, [this.lane(index, 0), ...each(pick)]);
      const number = layout.numberIn(index);
      return number >= 0 && number < count ? pick(number) : poison;
    };
    if (isReshape(term)) return this.reshaped(term, lane);
    if (op === Op.VectorReverse) return this.lane(operands[0], count - 1 - lane);
    if (op === Op.ExtractElement) return indexed(operands[1], (index) => this.lane(operands[0], index));
    if (op === Op.InsertElement) {
      return indexed(operands[2], (index) =>
        index === lane ? this.lane(operands[1], 0) : this.lane(operands[0], lane),
      );
    }
    if (op === Op.ShuffleVector) {
      const entry = layout.maskEntry(term, lane);
      return entry === POISON ? poison : this.lane(operands[entry < count ? 0 : 1], entry % count);
    }
    const lanes = each((index) => this.lane(operands[operands.length - 1], index));
    // Integers give the same in any order, so all orders are written as one.
    const leaves = (scalar: Term): string =>
      termsOf(scalar)
        .map((part) => (part.kind === "value" ? part.name : ""))
        .join("");
    const ordered =
      operands.length === 2
        ? [this.lane(operands[0], 0), ...lanes]
        : lanes.sort((left, right) => leaves(left).localeCompare(leaves(right), "en"));
    return ordered.reduce((total, next, step) => {
      const scalar = scalarOperation(baseOpOf(op), type, [total, next]);
      scalar.name = term.name && `${term.name} step ${step}`;
      return this.withFlagsOf(term, scalar);
    });
  }

  /** Lane 0 comes first in memory, so it is the low end of a wider lane only if the byte order is little-endian. */
  private reshaped(term: Operation, lane: number): Term {
    const [source] = term.operands;
    const [from, to] = [source, term].map((each) => this.layout.count(each));
    const [fromType, toType] = [source, term].map(({ type }) => this.types.integerLike(type));
    const cast = (value: Term, type: number): Term =>
      value.type === type ? value : scalarOperation(Op.BitCast, type, [value]);
    if (from === to) return cast(this.lane(source, lane), term.type);
    const parts = Math.max(from, to) / Math.min(from, to);
    const [type, narrow] = from > to ? [toType, fromType] : [fromType, toType];
    const shifted = (op: Op, value: Term, part: number): Term => {
      const position = BigInt(this.layout.isBigEndian ? parts - 1 - part : part);
      const amount = fold(Op.Mul, type, [
        { kind: "integer", type, value: position },
        { kind: "width", type, of: narrow },
      ]);
      return position === 0n ? value : scalarOperation(op, type, [value, this.constant(amount)]);
    };
    if (from < to) {
      const whole = cast(this.lane(source, Math.floor(lane / parts)), fromType);
      return cast(scalarOperation(Op.Trunc, toType, [shifted(Op.LShr, whole, lane % parts)]), term.type);
    }
    const pieces = Array.from({ length: parts }, (_, part) => {
      const piece = cast(this.lane(source, lane * parts + part), fromType);
      return shifted(Op.Shl, scalarOperation(Op.ZExt, type, [piece]), part);
    });
    return cast(
      pieces.reduce((joined, piece) => scalarOperation(Op.Or, type, [joined, piece])),
      term.type,
    );
  }

  /** What is said only of lanes that the claim does not have tells it nothing, and becomes an unknown constant. */
  private expression(expression: Expression): Expression {
    return mapExpression(this.layout.substitute(expression), (node) => {
      const { type } = node;
      if (node.kind === "flag") {
        const tests = (this.flagged.get(node.node) ?? []).map(
          ({ name }): Expression => ({ ...node, node: name as string }),
        );
        return (
          tests.reduce<Expression | undefined>(both, undefined) ?? {
            kind: "constant",
            type,
            name: `flag ${node.flag} of ${node.node}`,
          }
        );
      }
      if (node.kind !== "fact") return node;
      const operands = this.askedLanes(node);
      return operands.length > 0 ? { ...node, operands } : { kind: "constant", type, name: questionOf(node) };
    });
  }

  /** The operands again for each lane in which the claim has them all. */
  private askedLanes({ operands }: Fact): Value[] {
    const isAbsent = Symbol();
    const inLane = (term: Term, lane: number): Term => {
      const own = this.layout.count(term) > 1 ? lane : 0;
      if (term.kind === "operation")
        return { ...term, shape: 0, operands: term.operands.map((operand) => inLane(operand, lane)) };
      if (term.kind !== "value") return { ...term, shape: 0 };
      const value: Value = { kind: "value", name: this.nameOf(term.name, term, own), type: term.type, shape: 0 };
      if (term.term) return { ...value, term: inLane(term.term, lane) as Operation };
      const scalar = this.lanes.get(this.named.get(term.name) ?? term.name)?.[own];
      if (!scalar || (scalar.kind === "operation" && !this.matched?.has(scalar))) throw isAbsent;
      return value;
    };
    return Array.from({ length: this.layout.count(operands[0]) }).flatMap((_, lane) => {
      try {
        return operands.map((operand) => inLane(operand, lane) as Value);
      } catch (thrown) {
        if (thrown !== isAbsent) throw thrown;
        return [];
      }
    });
  }
}
