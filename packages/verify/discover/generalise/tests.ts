// The tests on constants from which a rule's condition is put together.
import { Op, opName, Predicate } from "@dagfold/ir";
import type { Claim } from "../claim.ts";
import { compare, type Expression, literal, nodesOf, nodesOfKind, operation, valueOn, widthOf } from "../expression.ts";
import { combinations, type Grammar, grammarOf, landmarks, lastBit, lengthOf, named } from "../formulas.ts";
import { symbolsOf } from "./symbols.ts";

const { Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge } = Predicate;
const OVERFLOWS = [
  Op.UAddWithOverflow,
  Op.SAddWithOverflow,
  Op.SSubWithOverflow,
  Op.UMulWithOverflow,
  Op.SMulWithOverflow,
];
const MOST_LEAVES_FOR_LONG_TESTS = 4;

function comparisons(formulas: Expression[], others: Expression[], predicates: Predicate[]): Expression[] {
  return formulas.flatMap((left) =>
    others.flatMap((right) => (left === right ? [] : predicates.map((predicate) => compare(predicate, [left, right])))),
  );
}

function shapeTests(formula: Expression): Expression[] {
  const [zero, one] = landmarks(formula.width);
  const lowest = operation(Op.And, [formula, operation(Op.Add, [formula, one])]);
  return [
    named("is_pow2", [formula], compare(Eq, [operation(Op.Ctpop, [formula]), one])),
    named("is_mask", [formula], compare(Eq, [lowest, zero])),
  ];
}

function pairTests(left: Expression, right: Expression): Expression[] {
  const pair = [left, right];
  const shifted = operation(Op.Shl, pair);
  return [
    ...OVERFLOWS.map((op) => {
      const name = `!${opName(op).replace(".with.overflow", "_overflows")}`;
      return named(name, pair, compare(Eq, [operation(op, pair, { width: 1 }), literal(1, 0n)]));
    }),
    ...[Op.LShr, Op.AShr].map((op) => compare(Eq, [operation(op, [shifted, right]), left])),
  ];
}

function subsetTests(some: Expression[], others: Expression[]): Expression[] {
  const test = (part: Expression, whole: Expression): Expression =>
    named("is_subset", [part, whole], compare(Eq, [operation(Op.And, [part, whole]), part]));
  return some.flatMap((first) => others.flatMap((second) => [test(first, second), test(second, first)]));
}

/** Whether a constant survives the way to a narrower type and back. */
function fitTests(symbol: Expression, widths: number[]): Expression[] {
  return widths
    .filter((width) => width > 1 && width < symbol.width)
    .flatMap((width) =>
      [Op.ZExt, Op.SExt].map((op) =>
        operation(op, [operation(Op.Trunc, [symbol], { width })], { width: symbol.width }),
      ),
    )
    .map((back) => compare(Eq, [back, symbol]));
}

function testsAt({ leaves, unary, binary }: Grammar, width: number): Expression[] {
  const [zero, , allOnes] = landmarks(width);
  const short = [...leaves, ...unary, ...binary];
  const long = leaves.length > MOST_LEAVES_FOR_LONG_TESTS ? [] : combinations(leaves, unary, [Op.And, Op.Or, Op.Add]);
  const orders = [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge];
  return [
    ...comparisons(leaves, [...landmarks(width), lastBit(width)], [Eq, Ne]),
    ...comparisons(short, leaves, orders),
    ...comparisons(short, [zero], [Eq, Ne, Slt, Sle, Sgt, Sge]),
    ...comparisons(binary, [allOnes, lastBit(width)], [Eq]),
    ...comparisons([...leaves, ...binary], [widthOf(width, width)], [Eq, Ult, Ule, Uge]),
    ...short.flatMap(shapeTests),
    ...leaves.flatMap((left) => leaves.flatMap((right) => (left === right ? [] : pairTests(left, right)))),
    ...subsetTests(short, leaves),
    ...comparisons(long, [zero, allOnes], [Eq, Ne]),
    ...comparisons(long, leaves, [Eq]),
  ];
}

/** Those that hold in the example, the shortest first. */
export function testsFor(claim: Claim): Expression[] {
  const symbols = symbolsOf(claim);
  const widths = [...new Set(nodesOf(claim.pattern).map(({ width }) => width))];
  return [...new Set(symbols.map(({ width }) => width))]
    .flatMap((width) => testsAt(grammarOf(symbols, width, widths), width))
    .concat(symbols.flatMap((symbol) => fitTests(symbol, widths)))
    .filter((test) => valueOn(test) === 1n && (widths.length < 2 || nodesOfKind("symbol", test).length > 0))
    .map((test) => ({ test, length: lengthOf(test) }))
    .sort((left, right) => left.length - right.length)
    .map(({ test }) => test);
}
