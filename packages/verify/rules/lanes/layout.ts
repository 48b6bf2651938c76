// All that is concrete about a match of a vector rule but its types and constants: lane counts, masks, constant indices
// and the byte order. Masks and indices are filled in an entry at a time, as something asks for them.
import {
  type BoundLanes,
  type ConstantTerm,
  conjunctsOf,
  type Expression,
  isLaneNumber,
  isReshape,
  laneNamesOf,
  mapExpression,
  needsOnlyLanes,
  operationsOf,
  subexpressionsOf,
  type Term,
  type TypeConstraint,
  termsOf,
  type Variant,
  vectorTermsOf,
} from "@dagfold/combine-core";
import { Op } from "@dagfold/ir";
import { Choices } from "../../interpreter/choices.ts";
import { Instance } from "../../interpreter/rules/instance.ts";
import { unlessUndefined } from "../../interpreter/rules/trial.ts";
import { integerShape } from "../../interpreter/shape.ts";

export const POISON = -1;
export const BYTE_ORDER = "BIG_ENDIAN";

/** An entry that is yet to be chosen. It is thrown to whoever can try each choice, so it is no `Error`. */
export class Open {
  constructor(readonly key: string) {}
}

type Outcome = bigint | undefined | Open;

/** What all layouts of a variant share. */
export class LaneOutline {
  /** The conjuncts that a layout decides alone, and the others. */
  readonly tests: Expression[] = [];
  readonly otherConjuncts: Expression[] = [];
  readonly names: Map<string, ConstantTerm>;
  /** For each mask and index, the shapes of the vectors whose lanes it names. */
  readonly sources = new Map<string, number[]>();
  /** The rule applies only if these have values. */
  readonly newIndices: Expression[];
  readonly vectorShapes: Set<number>;
  /** Computes on the types that are fixed. */
  readonly instance: Instance;

  constructor(readonly variant: Variant) {
    const { pattern, result, condition, types } = variant;
    for (const conjunct of condition ? conjunctsOf(condition) : []) {
      (subexpressionsOf(conjunct).every((node) => needsOnlyLanes(node, variant))
        ? this.tests
        : this.otherConjuncts
      ).push(conjunct);
    }
    this.names = laneNamesOf(variant);
    for (const { operands } of operationsOf(pattern)) {
      const last = operands[operands.length - 1];
      if (last.kind !== "expression" || !last.role || !("name" in last.expression)) continue;
      const { name } = last.expression;
      this.sources.set(name, [...(this.sources.get(name) ?? []), operands[0].shape]);
    }
    this.newIndices = termsOf(result).flatMap((term) =>
      term.kind === "expression" && term.role === "index" ? [term.expression] : [],
    );
    this.vectorShapes = new Set(vectorTermsOf(variant).map(({ shape }) => shape));
    this.instance = new Instance(
      variant,
      types.map(({ bits = 1 }) => integerShape(bits)),
    );
  }
}

export class Layout {
  constructor(
    readonly outline: LaneOutline,
    private readonly counts: ReadonlyMap<number, number>,
    readonly entries = new Map<string, number>(),
  ) {}

  static of(outline: LaneOutline, { counts, numbers, isBigEndian }: BoundLanes): Layout {
    const layout = new Layout(outline, counts);
    for (const [name, entries] of numbers) {
      for (const [lane, entry] of entries.entries()) layout.entries.set(layout.keyOf(name, lane), entry);
    }
    if (isBigEndian !== undefined) layout.entries.set(BYTE_ORDER, Number(isBigEndian));
    return layout;
  }

  copy(): Layout {
    return new Layout(this.outline, this.counts, new Map(this.entries));
  }

  /** A scalar has one lane. */
  count({ shape }: { shape: number }): number {
    return this.counts.get(shape) ?? 1;
  }

  isVector(term: { shape: number }): boolean {
    return this.count(term) > 1 || this.outline.vectorShapes.has(term.shape);
  }

  get isBigEndian(): boolean {
    return known(this.entry(BYTE_ORDER)) === 1n;
  }

  /** The entries of a mask, or a constant index. */
  numberIn(term: ConstantTerm, lane = 0): number {
    return Number(known(this.evaluate(term.expression, lane)) ?? POISON);
  }

  /** Of a shuffle: a lane of its two operands together, or `POISON`. */
  maskEntry({ operands }: { operands: readonly Term[] }, lane: number): number {
    const entry = this.numberIn(operands[2] as ConstantTerm, lane);
    return entry < 2 * this.count(operands[0]) ? entry : POISON;
  }

  /** With literals for its lane numbers. */
  substitute(expression: Expression): Expression {
    return mapExpression(expression, (node) => {
      if (!isLaneNumber(node)) return node;
      const { type } = node;
      const value = known(this.evaluate(node, 0));
      const zero: Expression = { kind: "integer", type, value: 0n };
      return value === undefined
        ? { kind: "fold", op: Op.UDiv, predicate: 0, member: 0, type, operands: [zero, zero] }
        : { ...zero, value };
    });
  }

  /** False if the entries so far break the condition. */
  mayHold(): boolean {
    const { tests, newIndices } = this.outline;
    return (
      tests.every((test) => this.evaluate(test, 0)) &&
      newIndices.every((index) => this.evaluate(index, 0) !== undefined)
    );
  }

  /** Asks for every entry of every mask and index. */
  askForAll(): void {
    for (const term of this.outline.names.values()) {
      for (let lane = 0; lane < this.count(term); lane++) this.numberIn(term, lane);
    }
    for (const test of this.outline.tests) known(this.evaluate(test, 0));
  }

  /** What an entry can be. Poison is last. */
  choicesFor(key: string): number[] {
    if (key === BYTE_ORDER) return [0, 1];
    const name = key.replace(/\[\d+\]$/, "");
    const lanes = Math.min(...(this.outline.sources.get(name) as number[]).map((shape) => this.count({ shape })));
    const upTo = (length: number): number[] => Array.from({ length }, (_, lane) => lane);
    return name === key ? upTo(lanes) : [...upTo(2 * lanes), POISON];
  }

  /** How the lane counts relate the widths at the two ends of each reshape. */
  constraints(): TypeConstraint[] {
    const { pattern, result } = this.outline.variant;
    return [pattern, result]
      .flatMap(operationsOf)
      .filter(isReshape)
      .map((reshape): TypeConstraint => {
        const [wide, narrow] = [reshape, reshape.operands[0]].sort(
          (left, right) => this.count(left) - this.count(right),
        );
        return { kind: "times", type: wide.type, other: narrow.type, factor: this.count(narrow) / this.count(wide) };
      });
  }

  /** Such as `2 lanes in x, M = <1, poison>`. */
  describe(): string[] {
    const { variant, names } = this.outline;
    const values = termsOf(variant.pattern).flatMap((term) =>
      term.kind === "value" && this.isVector(term) && /^[a-z]/.test(term.name) ? [term] : [],
    );
    const counts = [...new Set(values.map((value) => this.count(value)))].map((count) => {
      const alike = new Set(values.filter((value) => this.count(value) === count).map(({ name }) => name));
      return `${count} lane${count === 1 ? "" : "s"} in ${[...alike].join(" and ")}`;
    });
    const numbers = [...names].map(([name, term]) => {
      const entries = Array.from({ length: this.count(term) }, (_, lane) => this.numberIn(term, lane));
      const list = entries.map((entry) => (entry === POISON ? "poison" : entry)).join(", ");
      return `${name.includes(".") ? term.role : name} = ${term.role === "mask" ? `[${list}]` : list}`;
    });
    const order = this.entries.has(BYTE_ORDER) ? [this.isBigEndian ? "big-endian" : "little-endian"] : [];
    return [...counts, ...numbers, ...order];
  }

  private keyOf(name: string, lane: number): string {
    return this.outline.names.get(name)?.role === "mask" ? `${name}[${lane}]` : name;
  }

  private entry(key: string): Outcome {
    const entry = this.entries.get(key);
    return entry === undefined ? new Open(key) : entry === POISON ? undefined : BigInt(entry);
  }

  private evaluate(node: Expression, lane: number): Outcome {
    const value = this.compute(node, lane);
    const { bits } = this.outline.variant.types[node.type];
    if (typeof value !== "bigint" || bits === undefined) return value;
    const fits = value >= -(1n << BigInt(bits - 1)) && value < 1n << BigInt(bits);
    return fits ? BigInt.asUintN(bits, value) : undefined;
  }

  private compute(node: Expression, lane: number): Outcome {
    const { names, instance } = this.outline;
    const lengthOf = (name: string): number => this.count(names.get(name) as Term);
    switch (node.kind) {
      case "integer":
        return node.value;
      case "lane":
        return BigInt(lane);
      case "lane-count":
        return BigInt(this.count(node));
      case "big-endian":
        return this.entry(BYTE_ORDER);
      case "lane-index":
        return this.entry(node.name);
      case "mask-entry": {
        const index = node.index ? this.evaluate(node.index, lane) : BigInt(lane);
        if (typeof index !== "bigint") return index;
        return index < lengthOf(node.name) ? this.entry(this.keyOf(node.name, Number(index))) : undefined;
      }
      case "every": {
        const outcomes = Array.from({ length: this.count(node) }, (_, each) => this.evaluate(node.operand, each));
        return outcomes.includes(0n) ? 0n : (outcomes.find((outcome) => outcome instanceof Open) ?? 1n);
      }
      case "no-repeats": {
        const entries = Array.from({ length: lengthOf(node.name) }, (_, each) =>
          this.entry(this.keyOf(node.name, each)),
        );
        const lanes = entries.filter((entry) => typeof entry === "bigint");
        return new Set(lanes).size < lanes.length ? 0n : (entries.find((entry) => entry instanceof Open) ?? 1n);
      }
      case "is-undefined": {
        const operand = this.evaluate(node.operand, lane);
        return operand instanceof Open ? operand : BigInt(operand === undefined);
      }
      case "choice": {
        const condition = this.evaluate(node.condition, lane);
        return typeof condition === "bigint"
          ? this.evaluate(condition ? node.whenTrue : node.whenFalse, lane)
          : condition;
      }
      case "resize": {
        const operand = this.evaluate(node.operand, lane);
        if (typeof operand !== "bigint") return operand;
        const [from, to] = [node.operand, node].map(({ type }) => instance.shapes[type].bits);
        return BigInt.asUintN(to, node.signed ? BigInt.asIntN(from, operand) : operand);
      }
      case "fold": {
        const operands = node.operands.map((operand) => this.evaluate(operand, lane));
        if (operands.includes(undefined)) return undefined;
        const open = operands.find((operand) => operand instanceof Open);
        const context = { choices: new Choices(), bigEndian: false, boundsOf: () => undefined };
        const value = open ?? unlessUndefined(() => instance.operation(node, 0)(operands as bigint[], context));
        return value instanceof Open || typeof value === "bigint" ? value : undefined;
      }
      default:
        return undefined;
    }
  }
}

function known(outcome: Outcome): bigint | undefined {
  if (outcome instanceof Open) throw outcome;
  return outcome;
}
