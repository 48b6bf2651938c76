// "This may replace that", and what it assumes about the inputs.
import type { ValueFacts } from "@dagfold/combine-core";
import { Op, Predicate } from "@dagfold/ir";
import { allOnes, signBit } from "../smt/term.ts";
import { compare, type Expression, literal, nodesOf, operation, type Substitution } from "./expression.ts";

interface FactKind {
  /** The bound, if the analyses know the fact and it says something. A fact that is true or false has 0. */
  read(facts: ValueFacts): bigint | false;
  /** What it promises about a value. */
  promise(value: Expression, bound: Expression): Expression;
  /** For a fact that answers with a number: the condition that the answer is at least as good as a bound. */
  test?(answer: string, bound: string): string;
}

const both = (left: Expression, right: Expression): Expression => operation(Op.And, [left, right]);

function limit(predicate: Predicate, operator: string): Omit<FactKind, "read"> {
  return {
    promise: (value, bound) => compare(predicate, [value, bound]),
    test: (answer, bound) => `${answer} ${operator} ${bound}`,
  };
}

const covers = (answer: string, bound: string): string => `is_subset(${bound}, ${answer})`;

/** By their names in the rule language. Of two that would do, a rule gets the later. */
export const factKinds = {
  signed_min: {
    read: ({ signed, width }) => signed.min > -signBit(width) && signed.min < 0n && signed.min,
    ...limit(Predicate.Sge, ">=s"),
  },
  signed_max: {
    read: ({ signed, width }) => signed.max < signBit(width) - 1n && signed.min < 0n && signed.max,
    ...limit(Predicate.Sle, "<=s"),
  },
  ones: {
    read: ({ ones }) => ones !== 0n && ones,
    promise: (value, bound) => compare(Predicate.Eq, [both(value, bound), bound]),
    test: covers,
  },
  unsigned_min: { read: ({ unsigned }) => unsigned.min > 1n && unsigned.min, ...limit(Predicate.Uge, ">=u") },
  zeros: {
    read: ({ zeros }) => zeros !== 0n && zeros,
    promise: (value, bound) => compare(Predicate.Eq, [both(value, bound), literal(value.width, 0n)]),
    test: covers,
  },
  unsigned_max: {
    read: ({ unsigned, width }) => unsigned.max < allOnes(width) && unsigned.max,
    ...limit(Predicate.Ule, "<=u"),
  },
  is_pow2_or_zero: {
    read: ({ isPowerOfTwoOrZero }) => isPowerOfTwoOrZero && 0n,
    promise: (value) => compare(Predicate.Ule, [operation(Op.Ctpop, [value]), literal(value.width, 1n)]),
  },
  nonzero: { read: ({ isNonZero }) => isNonZero && 0n, promise: (value, zero) => compare(Predicate.Ne, [value, zero]) },
  nonneg: {
    read: ({ signed }) => signed.min >= 0n && 0n,
    promise: (value, zero) => compare(Predicate.Sge, [value, zero]),
  },
} satisfies Record<string, FactKind>;

export type Fact = keyof typeof factKinds;

export function kindOf(fact: Fact): FactKind {
  return factKinds[fact];
}

/** Each fact that says something about a value, with its bound. */
export function listFacts(facts: ValueFacts): [Fact, bigint][] {
  return (Object.keys(factKinds) as Fact[]).flatMap((fact) => {
    const bound = facts.width > 1 && kindOf(fact).read(facts);
    return bound === false ? [] : [[fact, bound]];
  });
}

export interface Assumption {
  fact: Fact;
  input: Expression;
  /** A literal, or a symbol for whatever the analyses answer. */
  bound: Expression;
}

export function promiseOf({ fact, input, bound }: Assumption): Expression {
  return kindOf(fact).promise(input, bound);
}

/** An expression where it stands. */
export interface Situation {
  pattern: Expression;
  assumptions: readonly Assumption[];
}

export interface Claim extends Situation {
  /** It may share nodes with the pattern. */
  result: Expression;
  /** Formulas that must be true. */
  conditions: readonly Expression[];
}

/** Assumptions about inputs that leave the pattern go with them. */
export function substituteIn(claim: Claim, substitute: Substitution): Claim {
  const pattern = substitute(claim.pattern);
  const nodes = nodesOf(pattern);
  return {
    pattern,
    result: substitute(claim.result),
    conditions: claim.conditions.map(substitute),
    assumptions: claim.assumptions
      .filter(({ input }) => nodes.includes(input))
      .map((assumption) => ({ ...assumption, bound: substitute(assumption.bound) })),
  };
}

/** The nodes that only the result has. */
export function newNodesOf({ pattern, result }: Claim): Expression[] {
  const old = nodesOf(pattern);
  return nodesOf(result).filter((node) => !old.includes(node));
}
