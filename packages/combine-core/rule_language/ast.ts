// Checked rules. All sugar is gone: `for` clauses, `let` definitions and operators are expanded, and every node has a type.

import type { FloatPredicate, Op, Predicate, TypeKind } from "@dagfold/ir";
import type { FactName } from "./facts.ts";

export interface Rule {
  readonly name: string;
  /** The rule as written, from its name to its last token. */
  readonly text: string;
  /** The nearest comment above the rule in the same paragraph, without the `#` signs. */
  readonly comment: string;
  readonly location: RuleLocation;
  /** One for each combination of the `for` clauses. Commuted forms are not listed. */
  readonly variants: readonly Variant[];
}

export interface RuleLocation {
  readonly fileName: string;
  readonly line: number;
  readonly column: number;
}

/**
 * A claim about one lane: for all lane types that meet `constraints` and all inputs, if `condition` is true and no
 * expression that is evaluated is undefined, then `result` refines `pattern`. If the variant moves or counts lanes, the
 * claim is about whole vectors, for all lane counts and masks, and each `Constant` is the same in all its lanes.
 */
export interface Variant {
  /** The choices of the `for` clauses, such as `P=eq, A=and`. Empty if the rule has none. */
  readonly label: string;
  readonly pattern: Operation;
  readonly result: Term;
  /** Of type `i1`. It is evaluated before the expressions of `result`. */
  readonly condition: Expression | undefined;
  /** The `type` of every node is an index into this list. */
  readonly types: readonly LaneType[];
  readonly constraints: readonly TypeConstraint[];
  /** From a `keep` clause. Without one, the result is kept if it adds no more instructions than die. */
  readonly keep?: "always" | "cheaper";
  /** How each of the condition's conjuncts was written, for messages. */
  readonly spellings?: ReadonlyMap<Expression, string>;
}

/** `other` stands for aggregates, which only `select` and `freeze` can have. */
export type LaneClass = "integer" | "float" | "pointer" | "other";

/** The type of a scalar, or of one lane of a vector. Two variables may stand for the same type. */
export interface LaneType {
  readonly classes: readonly LaneClass[];
  /** Set for a fixed type, such as `i1` or `double`. */
  readonly bits?: number;
  /** Set for a fixed float type. */
  readonly floatKind?: TypeKind;
  /** The `T` of an annotation. */
  readonly name?: string;
}

/** A pointer's width is that of its address. */
export type TypeConstraint =
  | { readonly kind: "narrower" | "same-width"; readonly type: number; readonly other: number }
  /** `type` is `factor` times as wide as `other`. It arises only once lane counts are chosen. */
  | { readonly kind: "times"; readonly type: number; readonly other: number; readonly factor: number }
  | { readonly kind: "multiple-of" | "at-least"; readonly type: number; readonly bits: number };

/** A side of a rule, or an operand of an instruction in it. */
export type Term = Operation | Value | Special | ConstantTerm;

interface Shaped {
  readonly type: number;
  /** Terms with one shape are all scalars, or all vectors of one length. Shape 0 is scalar. */
  readonly shape: number;
}

/** What an `Operation` and a `Fold` compute. */
export interface Operator {
  /** `GetElementPtr` has one index, as wide as the pointer. */
  readonly op: Op;
  /** Of `ICmp` and `FCmp`; else 0. */
  readonly predicate: Predicate | FloatPredicate;
  /**
   * Of an intrinsic that returns a pair, the member that `extractvalue` takes, whose type is `type`. 1 for a `BitCast`
   * that may change the lane count, and for a `GetElementPtr` whose third operand is the size of its element. Else 0.
   */
  readonly member: number;
}

export interface Operation extends Operator, Shaped {
  readonly kind: "operation";
  readonly operands: readonly Term[];
  /** A set of `Flag`: required on the left, set on the right. */
  readonly flags: number;
  /** On the left, further flags that the node may or may not have: those that a `FlagTest` reads, and a surviving `nsz`. */
  readonly optionalFlags: number;
  /** On the right, flags that are set if their condition is true. One that is undefined counts as false. */
  readonly conditionalFlags: readonly ConditionalFlag[];
  /** On the left, how a `Value` or a `FlagTest` refers to this node. */
  readonly name: string | undefined;
  /**
   * True if a `Value` refers to this node. The real node may have flags, attributes or poison lanes that the rule does
   * not see, so a proof must let it be poison for any input.
   */
  readonly reused: boolean;
  /** The element type that a `GetElementPtr` names, if it names one. */
  readonly element?: LaneType;
}

export interface ConditionalFlag {
  readonly flag: number;
  readonly condition: Expression;
}

/** Any value, which may be undef or poison, or else the `Operation` of that name. Each `_` gets a name of its own. */
export interface Value extends Shaped {
  readonly kind: "value";
  readonly name: string;
  /** For an operand of a fact that the left side does not have: how it is computed. `name` is then its text. */
  readonly term?: Operation | ConstantTerm;
}

/** On the left, `undef` also matches poison. */
export interface Special extends Shaped {
  readonly kind: "poison" | "undef" | "null";
}

/** On the left, a constant with exactly the bits of the expression. A bare `Constant` there binds its name. */
export interface ConstantTerm extends Shaped {
  readonly kind: "expression";
  readonly expression: Expression;
  /**
   * Set for a shuffle's mask and for a constant index, which are made of lane numbers and literals alone. On the left
   * such a term is always a bare name. A new mask is poison where the expression is undefined or names no lane.
   */
  readonly role?: "mask" | "index";
  /** Of a mask that is written as a list: its lane count. */
  readonly length?: number;
}

/** Computed while matching. Never undef or poison, but it can be undefined: then the rule does not apply. */
export type Expression =
  | IntegerLiteral
  | FloatLiteral
  | SignedMinimum
  | Constant
  | Width
  | Fold
  | Resize
  | Choice
  | FlagTest
  | Fact
  | FactOperand
  | FactAnswer
  | LaneNumber;

/** What only the lane counts, the masks, the constant indices and the byte order decide. */
export type LaneNumber = { readonly type: number } /** Which lane of a mask, or of an `every`, is being computed. */ & (
  | { readonly kind: "lane" }
  | { readonly kind: "lane-count"; readonly shape: number }
  /** A constant index. It is always that of a lane. */
  | { readonly kind: "lane-index"; readonly name: string }
  /** Entry `index` of a mask, by default that of the lane being computed. Undefined if it is poison, or there is none. */
  | { readonly kind: "mask-entry"; readonly name: string; readonly index: Expression | undefined }
  /** Whether `operand` is true in each lane of the shape in which it is defined. */
  | { readonly kind: "every"; readonly shape: number; readonly operand: Expression }
  | { readonly kind: "is-undefined"; readonly operand: Expression }
  | { readonly kind: "undefined" }
  /** Whether no two entries of a mask name the same lane. */
  | { readonly kind: "no-repeats"; readonly name: string }
  /** A variant that has this applies only with a data layout. */
  | { readonly kind: "big-endian" }
);

/** Undefined at width w unless -2^(w-1) <= value < 2^w. `true` and `false` are 1 and 0 of type `i1`. */
export interface IntegerLiteral {
  readonly kind: "integer";
  readonly type: number;
  readonly value: bigint;
}

/** Undefined unless the type holds the value exactly. NaN is the positive quiet NaN with no payload. */
export interface FloatLiteral {
  readonly kind: "float";
  readonly type: number;
  readonly value: number;
}

/** The integer with only its sign bit set. */
export interface SignedMinimum {
  readonly kind: "signed-minimum";
  readonly type: number;
}

/** A `C...` name: any integer or float. */
export interface Constant {
  readonly kind: "constant";
  readonly type: number;
  readonly name: string;
}

/** The number of bits in the type `of`, as an integer of `type`. Undefined at width w unless it is below 2^w. */
export interface Width {
  readonly kind: "width";
  readonly type: number;
  readonly of: number;
}

/** The instruction, with no flags, on constants. Undefined where it gives poison, undefined behaviour or a NaN. */
export interface Fold extends Operator {
  readonly kind: "fold";
  readonly type: number;
  readonly operands: readonly Expression[];
}

/** An integer extended, truncated or left alone, as the two widths require. */
export interface Resize {
  readonly kind: "resize";
  readonly type: number;
  readonly signed: boolean;
  readonly operand: Expression;
}

/** Evaluates only the arm that it takes. `a && b` and `a || b` are choices. */
export interface Choice {
  readonly kind: "choice";
  readonly type: number;
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** Whether the operation called `node` has `flag`, which is among its `flags` or `optionalFlags`. Of type `i1`. */
export interface FlagTest {
  readonly kind: "flag";
  readonly type: number;
  readonly node: string;
  readonly flag: number;
}

/**
 * An analysis's answer about values. It can be anything that keeps the promise, and equal questions get equal answers.
 * The promise holds for every choice of undef, unless an operand is poison.
 */
export interface Fact {
  readonly kind: "fact";
  readonly type: number;
  readonly name: FactName;
  readonly operands: readonly Value[];
  /** The predicate of `known`, or the lane of `is_splat` (-1 for none); else 0. */
  readonly immediate: number;
  /**
   * Of type `i1`, and never undefined. If it has a `FactAnswer` it always holds; if not, the answer is an `i1` and the
   * promise holds when that is true. Facts about poison and undef, and guards, have none: see `facts`.
   */
  readonly promise: Expression | undefined;
}

/** In a promise only: the value of one of the fact's operands. */
export interface FactOperand {
  readonly kind: "operand";
  readonly type: number;
  readonly index: number;
}

/** In a promise only: the fact's answer. */
export interface FactAnswer {
  readonly kind: "answer";
  readonly type: number;
}
