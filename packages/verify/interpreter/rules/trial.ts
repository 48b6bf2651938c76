import { type Expression, type Fact, facts, type Operation, subexpressionsOf, type Term } from "@dagfold/combine-core";
import type { BoundsOf } from "../address.ts";
import { Choices, type Choose, Random, searchChoices } from "../choices.ts";
import { interestingBits } from "../edge_values.ts";
import { bitLength } from "../float_format.ts";
import { canBe, isSample, type Lane, Stop, sampleLane, Varying } from "../values.ts";
import type { Instance } from "./instance.ts";

/** Thrown where a constant expression is undefined, so that the rule does not apply. */
const doesNotApply = Symbol("the rule does not apply");

/** What `FactOperand` and `FactAnswer` stand for inside a promise. */
interface PromiseScope {
  operands: bigint[];
  answer: bigint;
}

/** A rule's inputs, and all else that its match leaves open: optional flags, and the answers of the analyses. */
export class Trial {
  readonly instance: Instance;
  readonly inputs: Map<string, Lane>;
  /** The constants met while evaluating, by type variable. They are good guesses for the next trial's inputs. */
  readonly seen: bigint[][];
  readonly answers = new Map<string, bigint>();
  /** The reused operations that are poison because of something that the rule does not see. */
  readonly poisoned = new Set<Operation>();
  readonly #flags = new Map<Operation, number>();
  readonly #random: Random;
  readonly #boundsOf: BoundsOf;

  constructor(instance: Instance, inputs: Map<string, Lane>, random: Random) {
    this.instance = instance;
    this.inputs = inputs;
    this.seen = instance.shapes.map(() => []);
    this.#random = random;
    for (const term of instance.named.values()) if (term.reused && random.below(16) === 0) this.poisoned.add(term);
    // One object holds the lower half of the addresses, apart from null.
    const end = 1n << BigInt((instance.shapes.find((shape) => shape.isPointer)?.bits ?? 1) - 1);
    this.#boundsOf = (address) => (address >= 1n && address <= end ? [1n, end] : undefined);
  }

  /** Whether the condition holds and every constant on both sides is defined. */
  applies(): boolean {
    const { condition, pattern, result } = this.instance.variant;
    const visited = new Set<Term>();
    const evaluateConstants = (term: Term): void => {
      if (visited.has(term)) return;
      visited.add(term);
      if (term.kind === "expression") this.evaluate(term.expression);
      if (term.kind === "operation") term.operands.forEach(evaluateConstants);
    };
    try {
      evaluateConstants(pattern);
      if (condition && this.evaluate(condition) === 0n) return false;
      evaluateConstants(result);
      return true;
    } catch (thrown) {
      if (thrown !== doesNotApply) throw thrown;
      return false;
    }
  }

  flagsOf(term: Operation): number {
    if (term.optionalFlags === 0 && term.conditionalFlags.length === 0) return term.flags;
    let flags = this.#flags.get(term);
    if (flags === undefined) {
      flags = term.flags | (term.optionalFlags & this.#random.below(2 ** 16));
      for (const { flag, condition } of term.conditionalFlags) {
        try {
          if (this.evaluate(condition) !== 0n) flags |= flag;
        } catch (thrown) {
          if (thrown !== doesNotApply) throw thrown;
        }
      }
      this.#flags.set(term, flags);
    }
    return flags;
  }

  /** Computes one side of the rule. Undefined behaviour throws a `Stop`. */
  run(root: Term, choices: Choices): Lane {
    const context = { choices, bigEndian: false, boundsOf: this.#boundsOf };
    const computed = new Map<Term, Lane>();
    const visit = (term: Term): Lane => {
      switch (term.kind) {
        case "value":
          if (term.term) return visit(term.term);
          return this.inputs.get(term.name) ?? visit(this.instance.named.get(term.name) as Operation);
        case "expression":
          return this.evaluate(term.expression);
        case "operation": {
          if (!computed.has(term)) {
            const value = this.instance.operation(term, this.flagsOf(term))(term.operands.map(visit), context);
            computed.set(term, this.poisoned.has(term) ? "poison" : (value as Lane));
          }
          return computed.get(term) as Lane;
        }
        default:
          return term.kind === "null" ? 0n : term.kind;
      }
    };
    return visit(root);
  }

  evaluate(expression: Expression, scope?: PromiseScope): bigint {
    const value = this.#compute(expression, scope);
    if (value === undefined) throw doesNotApply;
    if (!scope && this.seen[expression.type].length < 24) this.seen[expression.type].push(value);
    return value;
  }

  #compute(expression: Expression, scope?: PromiseScope): bigint | undefined {
    const { shapes } = this.instance;
    const { bits, float } = shapes[expression.type];
    const fitting = (value: bigint) =>
      value >= -(1n << BigInt(bits - 1)) && value < 1n << BigInt(bits) ? BigInt.asUintN(bits, value) : undefined;
    switch (expression.kind) {
      case "integer":
        return fitting(expression.value);
      case "float": {
        const encoded = float?.fromNumber(expression.value) ?? 0n;
        return Object.is(float?.toNumber(encoded), expression.value) ? encoded : undefined;
      }
      case "signed-minimum":
        return 1n << BigInt(bits - 1);
      case "constant":
        return this.inputs.get(expression.name) as bigint;
      case "width":
        return fitting(BigInt(shapes[expression.of].bits));
      case "fold":
        return this.#fold(expression, scope);
      case "resize": {
        const value = this.evaluate(expression.operand, scope);
        const from = shapes[expression.operand.type].bits;
        return BigInt.asUintN(bits, expression.signed ? BigInt.asIntN(from, value) : value);
      }
      case "choice": {
        const taken = this.evaluate(expression.condition, scope) ? expression.whenTrue : expression.whenFalse;
        return this.evaluate(taken, scope);
      }
      case "flag": {
        const flags = this.flagsOf(this.instance.named.get(expression.node) as Operation);
        return (flags & expression.flag) === expression.flag ? 1n : 0n;
      }
      case "fact": {
        const question = questionOf(expression);
        const answer = this.answers.get(question) ?? this.#answer(expression);
        if (answer !== undefined) this.answers.set(question, answer);
        return answer;
      }
      case "operand":
        return scope?.operands[expression.index];
      case "answer":
        return scope?.answer;
      default:
        throw new Error("a lane number was not lowered");
    }
  }

  #fold(fold: Extract<Expression, { kind: "fold" }>, scope?: PromiseScope): bigint | undefined {
    const operands = fold.operands.map((operand) => this.evaluate(operand, scope));
    const choices = new Choices();
    const context = { choices, bigEndian: false, boundsOf: this.#boundsOf };
    const value = unlessUndefined(() => this.instance.operation(fold, 0)(operands, context));
    if (typeof value !== "bigint" || choices.inexact) return undefined;
    // A promise speaks of every value, NaN included.
    return !scope && this.instance.shapes[fold.type].float?.isNaN(value) ? undefined : value;
  }

  /** An answer that a sound analysis could give, mostly the sharpest one. */
  #answer(fact: Fact): bigint | undefined {
    const random = this.#random;
    const shape = this.instance.shapes[fact.type];
    // An operand that depends on a choice has values that this trial does not see.
    const choices = new Choices();
    const lanes = unlessUndefined(() => fact.operands.map((operand) => this.run(operand, choices)));
    if (!lanes || choices.hasChosen || choices.inexact) return undefined;
    if (!facts[fact.name].numeric) return random.below(8) > 0 && this.#keepsPromise(fact, lanes, 1n) ? 1n : 0n;
    const value = typeof lanes[0] === "bigint" ? lanes[0] : interestingBits(shape, random);
    const inverse = BigInt.asUintN(shape.bits, ~value);
    const signBits = BigInt(shape.bits - bitLength(value < inverse ? value : inverse));
    const sharpest = fact.name === "zeros" ? inverse : fact.name === "sign_bits" ? signBits : value;
    const blunter = [sharpest & random.bits(shape.bits), interestingBits(shape, random, [sharpest])];
    const least = 1n << BigInt(shape.bits - 1);
    const candidates = [...(random.below(3) ? [] : blunter), sharpest, 0n, 1n, 2n * least - 1n, least, least - 1n];
    return candidates.find((answer) => this.#keepsPromise(fact, lanes, answer));
  }

  /** A fact about several lanes has its operands once for each. */
  #keepsPromise(fact: Fact, lanes: Lane[], answer: bigint): boolean {
    const { operands: count } = facts[fact.name];
    return lanes.every(
      (_, at) => at % count > 0 || this.#keepsPromiseInLane(fact, lanes.slice(at, at + count), answer),
    );
  }

  #keepsPromiseInLane({ name, operands, promise }: Fact, lanes: Lane[], answer: bigint): boolean {
    const widths = operands.map(({ type }) => this.instance.shapes[type].bits);
    const isNeverPoison = () =>
      lanes[0] === "undef" || canBe(lanes[0], widths[0], (bits) => bits === "poison") === "no";
    if (name === "not_poison") return isNeverPoison();
    if (name === "not_undef") return isSample(lanes[0]);
    if (name === "implies_poison") return lanes[1] === "poison" || isNeverPoison();
    if (!promise) return true;
    const breaks = (choose: Choose) => {
      const samples = lanes.map((lane, index) => sampleLane(lane, widths[index], new Choices(choose)));
      return !samples.includes("poison") && this.evaluate(promise, { operands: samples as bigint[], answer }) === 0n;
    };
    return unlessUndefined(() => searchChoices(breaks)) === "exhausted";
  }
}

/** Equal questions get equal answers. */
export function questionOf({ name, operands, immediate }: Fact): string {
  return `${name}(${operands.map((operand) => operand.name).join(", ")})${immediate > 0 ? ` ${immediate}` : ""}`;
}

const unknowns: readonly Expression["kind"][] = ["constant", "flag", "fact", "operand", "answer"];

export function dependsOnlyOnTypes(expression: Expression): boolean {
  return !subexpressionsOf(expression).some(({ kind }) => unknowns.includes(kind));
}

/** The value, if it has one, of an expression that depends only on types. */
export function valueAtTypes(expression: Expression, instance: Instance): bigint | undefined {
  try {
    return new Trial(instance, new Map(), new Random(1)).evaluate(expression);
  } catch (thrown) {
    if (thrown !== doesNotApply && !(thrown instanceof Stop)) throw thrown;
    return undefined;
  }
}

export function unlessUndefined<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (stop) {
    if (stop instanceof Stop && stop.kind === "undefined-behavior") return undefined;
    throw stop;
  }
}

function eitherOf(values: readonly bigint[]): Lane {
  return new Varying((choices) => values[Number(choices.pick(BigInt(values.length), "undef"))], 1);
}

export interface DrawOptions {
  /** Whether a free value can be undef or poison. */
  special: boolean;
  bits?: typeof interestingBits;
}

/**
 * Gives trials to which the rule applies, and undefined for each that fails. A failed trial is repaired one input at
 * a time with the values that its condition computed, which solves most equations between constants.
 */
export function trialSource(instance: Instance, random: Random, options: DrawOptions): () => Trial | undefined {
  const { special, bits: drawBits = interestingBits } = options;
  const inputs = [...instance.inputs];
  const isLong = inputs.filter(([name]) => name.includes("[")).length > 4;
  let last: Trial | undefined;
  let lastGood: Trial | undefined;
  return () => {
    const base = last !== lastGood && random.below(8) > 0 ? last : random.below(3) > 0 ? lastGood : undefined;
    const lanes = new Map(base?.inputs);
    const changed = random.below(inputs.length || 1);
    // A fact about many lanes seldom holds by chance, so they start alike and then change few at a time.
    const areAlike = isLong && !base && random.below(2) === 0;
    const firstLanes = new Map<string, Lane>();
    for (const [index, [name, { type, isConstant }]] of inputs.entries()) {
      const isFree =
        base === lastGood && !isConstant && (isLong ? random.below(inputs.length) < 2 : random.below(4) > 0);
      if (base && index !== changed && !isFree) continue;
      const shape = instance.shapes[type];
      const others = inputs.flatMap(([other, input]) => (input.type === type ? (lanes.get(other) ?? []) : []));
      const related = [...(base?.seen[type] ?? []), ...others.filter((lane) => typeof lane === "bigint")];
      const bits = () => drawBits(shape, random, related);
      // Undef is decided only where all its values can be tried, so a wide lane is also left open between just two.
      const unusual = [() => "undef" as const, () => "poison" as const, () => eitherOf([bits(), bits()])];
      const draw = special && !isConstant ? unusual[random.below(shape.bits <= 4 ? 12 : 40)] : undefined;
      const [vector] = name.split("[");
      lanes.set(name, (areAlike ? firstLanes.get(vector) : undefined) ?? (draw ?? bits)());
      firstLanes.set(vector, lanes.get(name) as Lane);
    }
    last = new Trial(instance, lanes, random);
    if (!last.applies()) return undefined;
    lastGood = last;
    return last;
  };
}
