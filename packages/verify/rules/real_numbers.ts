// A rule that requires `reassoc`, `arcp`, `contract` or `afn` claims an identity of real numbers, not of floats.
// A matched instruction whose flags do not free it from rounding gives an unknown number, which the right side can only
// get by the same computation.
import { conjunctsOf, type Expression, type Term as Pattern, type Variant } from "@dagfold/combine-core";
import { Family, Flag, FloatPredicate, inFamily, isFloatBinaryOp, Op, opName } from "@dagfold/ir";
import type { Finding } from "../refinement/check.ts";
import { REWRITE_FLAGS } from "../semantics/float.ts";
import { NotModelled } from "../semantics/lane.ts";
import { askZ3 } from "../smt/z3.ts";
import { doubtBesideAlgebra } from "./beside_algebra.ts";
import type { Outline } from "./instance.ts";

const RESOURCES = 2_000_000;

type Operation = Outline["matched"][number];
type Computation = Operation | Extract<Expression, { kind: "fold" }>;

function isLibraryOp(op: Op): boolean {
  return op === Op.CopySign || inFamily(op, Family.FloatFunction);
}

function isFreeToRound({ op, flags }: Operation): boolean {
  return (flags & (Flag.AllowReassociation | (op === Op.Sqrt ? Flag.ApproximateFunctions : 0))) !== 0;
}

export function isAboutRealNumbers({ matched }: Outline): boolean {
  return matched.some(({ flags }) => REWRITE_FLAGS.some((flag) => flags & flag));
}

function numeral(value: number): string {
  if (!Number.isFinite(value)) throw new NotModelled(`${value} is not a real number`);
  let scale = 0n;
  let whole = Math.abs(value);
  for (; !Number.isInteger(whole); scale++) whole *= 2;
  return `(/ ${value < 0 ? `(- ${BigInt(whole)}.0)` : `${BigInt(whole)}.0`} ${1n << scale}.0)`;
}

function roundingKey(op: Op, type: number, operands: string[]): string {
  const [a, b, ...rest] = operands;
  const commutes = op === Op.FAdd || op === Op.FMul || op === Op.Fma || op === Op.FMulAdd;
  return `${op === Op.FMulAdd ? Op.Fma : op} in ${type} of ${commutes ? [...[a, b].sort(), ...rest] : operands}`;
}

class RealEncoder {
  readonly declarations = new Set<string>();
  /** Where the terms encoded so far have a value: no divisor is zero, and no radicand negative. */
  domain: string[] = [];
  readonly definitions: string[] = [];
  isApproximate = false;
  private readonly outline: Outline;
  private readonly opaque = new Map<string, string>();

  constructor(outline: Outline) {
    this.outline = outline;
  }

  encode(node: Pattern | Expression): string {
    switch (node.kind) {
      case "expression":
        return this.encode(node.expression);
      case "float":
        return numeral(node.value);
      case "value":
      case "constant": {
        const operation = this.outline.named.get(node.name);
        return operation ? this.encode(operation) : this.declare(node.name, this.isFloat(node) ? "Real" : "Bool");
      }
      case "operation":
      case "fold": {
        if (node.op === Op.BitCast && node.operands[0].type === node.type) return this.encode(node.operands[0]);
        if (this.isRounded(node)) return this.round(node);
        const operands = node.operands.map((operand) => this.encode(operand));
        const same = this.opaque.get(roundingKey(node.op, node.type, operands));
        return same ?? this.operate(node.op, node.predicate, operands);
      }
      default:
        throw new NotModelled(`a rule about real numbers cannot hold a term of the kind '${node.kind}'`);
    }
  }

  /** A condition, if it speaks of real numbers. Leaving the others out only asks more of the rule. */
  assume(condition: Expression): string[] {
    try {
      return [this.encode(condition)];
    } catch (error) {
      if (error instanceof NotModelled) return [];
      throw error;
    }
  }

  /** What the rule computes anew is exact only if some matched instruction allows that. */
  private isRounded(node: Computation): boolean {
    const { matched } = this.outline;
    const rounds = isFloatBinaryOp(node.op) || node.op === Op.FPTrunc || isLibraryOp(node.op);
    const own = matched.find((operation) => operation === node);
    return rounds && !(own ? isFreeToRound(own) : matched.some(isFreeToRound));
  }

  /** Takes a matched `arcp` as a product with the reciprocal, and `contract` as a fused multiply-add. */
  private round(node: Computation): string {
    const { op, type, operands } = node;
    const flags = this.outline.matched.find((operation) => operation === node)?.flags ?? 0;
    this.isApproximate = true;
    const rounded = (step: Op, ...inputs: string[]): string => this.unknownFor(roundingKey(step, type, inputs));
    const encodeAll = (terms: readonly (Pattern | Expression)[]): string[] => terms.map((term) => this.encode(term));
    const [a, b] = encodeAll(operands);
    if (op === Op.FDiv && flags & Flag.AllowReciprocal) return rounded(Op.FMul, a, rounded(Op.FDiv, numeral(1), b));
    for (const [side, product] of operands.entries()) {
      const isProduct = product.kind === "operation" && product.op === Op.FMul;
      if (!isProduct || !(flags & product.flags & Flag.AllowContract) || (op !== Op.FAdd && op !== Op.FSub)) continue;
      const [x, y] = encodeAll(product.operands);
      const negated = (term: string): string => (op === Op.FSub ? `(- ${term})` : term);
      return side === 0 ? rounded(Op.Fma, x, y, negated(b)) : rounded(Op.Fma, negated(x), y, a);
    }
    return rounded(op, ...encodeAll(operands));
  }

  private isFloat({ type }: { type: number }): boolean {
    const { classes, bits } = this.outline.variant.types[type];
    if (bits !== 1 && !classes.includes("float")) throw new NotModelled("integers in a rule about real numbers");
    return bits !== 1;
  }

  private declare(name: string, sort: string): string {
    this.declarations.add(`(declare-const |${name}| ${sort})`);
    return `|${name}|`;
  }

  private unknownFor(text: string): string {
    if (!this.opaque.has(text)) this.opaque.set(text, this.declare(`value ${this.opaque.size}`, "Real"));
    return this.opaque.get(text) as string;
  }

  private operate(op: Op, predicate: number, operands: string[]): string {
    const [a, b, c] = operands;
    switch (op) {
      case Op.FAdd:
        return `(+ ${a} ${b})`;
      case Op.FSub:
      case Op.FNeg:
        return `(- ${operands.join(" ")})`;
      case Op.FMul:
        return `(* ${a} ${b})`;
      case Op.FDiv: {
        const quotient = this.unknownFor(`${a} / ${b}`);
        this.domain.push(`(distinct ${b} 0.0)`);
        this.definitions.push(`(or (= ${b} 0.0) (= (* ${quotient} ${b}) ${a}))`);
        return quotient;
      }
      case Op.Fma:
      case Op.FMulAdd:
        return `(+ (* ${a} ${b}) ${c})`;
      case Op.FAbs:
        return `(ite (< ${a} 0.0) (- ${a}) ${a})`;
      case Op.Select:
        return `(ite ${a} ${b} ${c})`;
      case Op.FPExt:
      case Op.FPTrunc:
        return a;
      case Op.FCmp: {
        const relations = [
          [FloatPredicate.Oeq, "="],
          [FloatPredicate.Ogt, ">"],
          [FloatPredicate.Olt, "<"],
        ] as const;
        return `(or false ${relations.map(([part, sign]) => (predicate & part ? `(${sign} ${a} ${b})` : "")).join(" ")})`;
      }
      case Op.Sqrt: {
        const root = this.unknownFor(`sqrt ${a}`);
        this.domain.push(`(>= ${a} 0.0)`);
        this.definitions.push(`(=> (>= ${a} 0.0) (and (>= ${root} 0.0) (= (* ${root} ${root}) ${a})))`);
        return root;
      }
    }
    if (!isLibraryOp(op)) throw new NotModelled(`${opName(op)} in a rule about real numbers`);
    this.isApproximate = true;
    return this.unknownFor(`${op} ${operands}`);
  }
}

/** Wherever the left side has a value, the right side has the same one. A refutation lists the inputs. */
export function checkOverReals(
  outline: Outline,
): Exclude<Finding, { status: "refuted" }> | { status: "refuted"; lines: string[] } {
  const { pattern, result, condition }: Variant = outline.variant;
  const encoder = new RealEncoder(outline);
  const left = encoder.encode(pattern);
  const assumed = condition ? conjunctsOf(condition).flatMap((part) => encoder.assume(part)) : [];
  // A constant that cannot be computed keeps the rule from applying.
  for (const expression of outline.constants) encoder.encode(expression);
  assumed.push(...encoder.domain.splice(0));
  const claim = [`(= ${left} ${encoder.encode(result)})`, ...encoder.domain];
  const assertions = [...assumed, ...encoder.definitions, `(not (and ${claim.join(" ")}))`];
  const text = [...encoder.declarations, ...assertions.map((assertion) => `(assert ${assertion})`)].join("\n");
  const answer = askZ3(
    { text, tactics: ["simplify", "purify-arith", "elim-term-ite", "simplify", "tseitin-cnf", "nlsat"] },
    RESOURCES,
  );
  if (answer.status === "unsatisfiable") {
    const reason = doubtBesideAlgebra(outline);
    return reason ? { status: "undecided", reason } : { status: "proved" };
  }
  if (answer.status === "unknown") return { status: "undecided", reason: "the solver reached its limit" };
  if (encoder.isApproximate) return { status: "undecided", reason: "it does not follow from what the flags allow" };
  const inputs = [...answer.model.matchAll(/^(\w+) -> (.+)$/gm)].map(([, name, value]) => `${name} = ${value}`);
  return { status: "refuted", lines: [...inputs, "the two sides are different real numbers"] };
}
