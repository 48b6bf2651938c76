// Formulas on a rule's constants, from the plainest on. Their values are the constants that the search tries; with
// symbols in them, they are the new constants and the conditions of a general rule.
import { isCommutativeOp, Op } from "@dagfold/ir";
import { signBit } from "../smt/term.ts";
import { type Expression, literal, operation, valueOn, widthOf } from "./expression.ts";
import { POISON } from "./meaning.ts";

const BITWISE_OPS = [Op.And, Op.Or, Op.Xor];
const COMMON_OPS = [Op.Add, Op.Sub, ...BITWISE_OPS, Op.Shl, Op.LShr, Op.AShr, Op.Mul, Op.UDiv, Op.SDiv];
const RARE_OPS = [Op.URem, Op.SRem, Op.UMin, Op.UMax, Op.SMin, Op.SMax];

/** How long it is to read. */
export function lengthOf(formula: Expression): number {
  const operands = formula.alias?.operands ?? formula.operands;
  return operands.reduce((length, operand) => length + lengthOf(operand), 1);
}

export function named(name: string, operands: Expression[], { op, width, predicate, ...node }: Expression): Expression {
  return operation(op, node.operands, { width, predicate, alias: { name, operands } });
}

export function landmarks(width: number): Expression[] {
  return [0n, 1n, -1n, signBit(width), signBit(width) - 1n].map((value) => literal(width, value));
}

export function lastBit(width: number): Expression {
  return operation(Op.Sub, [widthOf(width, width), literal(width, 1n)]);
}

export function neighbours(formula: Expression): Expression[] {
  return [Op.Add, Op.Sub].map((op) => operation(op, [formula, literal(formula.width, 1n)]));
}

export function functionsOf(formula: Expression): Expression[] {
  const { width } = formula;
  const number = (value: bigint): Expression => literal(width, value);
  const not = (operand: Expression): Expression => named("~", [operand], operation(Op.Xor, [operand, number(-1n)]));
  const count = (op: Op): Expression => named(op === Op.Ctlz ? "ctlz" : "cttz", [formula], operation(op, [formula]));
  const ones = (op: Op): Expression => operation(op, [number(-1n), formula]);
  return [
    named("-", [formula], operation(Op.Sub, [number(0n), formula])),
    not(formula),
    ...neighbours(formula),
    named("log2", [formula], operation(Op.Sub, [lastBit(width), count(Op.Ctlz)])),
    operation(Op.Shl, [number(1n), formula]),
    named("low_bits", [formula], not(ones(Op.Shl))),
    ones(Op.Shl),
    ones(Op.LShr),
    named("high_bits", [formula], not(ones(Op.LShr))),
    operation(Op.Sub, [widthOf(width, width), formula]),
    count(Op.Cttz),
    count(Op.Ctlz),
    operation(Op.Xor, [formula, number(signBit(width))]),
  ];
}

/** Each operation on one of `left` and one of `right`, in both orders. */
export function combinations(left: Expression[], right: Expression[], ops = COMMON_OPS): Expression[] {
  const formulas: Expression[] = [];
  for (const op of ops) {
    for (const [index, first] of left.entries()) {
      for (const second of left === right ? right.slice(index + 1) : right) {
        formulas.push(operation(op, [first, second]));
        if (!isCommutativeOp(op)) formulas.push(operation(op, [second, first]));
      }
    }
  }
  return formulas;
}

/** The constants as values of `width` bits. */
export function resized(constants: readonly Expression[], width: number): Expression[] {
  return constants.flatMap((constant) => {
    if (constant.width === width) return [constant];
    const casts = constant.width > width ? [Op.Trunc] : [Op.ZExt, Op.SExt];
    return casts.map((op) => operation(op, [constant], { width }));
  });
}

export interface Grammar {
  /** The constants, and the widths of the other types. */
  leaves: Expression[];
  unary: Expression[];
  binary: Expression[];
}

/** `widths` are those of the rule's types. */
export function grammarOf(constants: readonly Expression[], width: number, widths: readonly number[]): Grammar {
  const others = widths.filter((bits) => bits !== width && bits > 1 && bits < 2 ** width);
  const leaves = [...resized(constants, width), ...others.map((bits) => widthOf(bits, width))];
  return {
    leaves,
    unary: leaves.flatMap(functionsOf),
    binary: combinations(leaves, leaves, [...COMMON_OPS, ...RARE_OPS]),
  };
}

export function shortFormulas({ leaves, unary, binary }: Grammar, width: number): Expression[] {
  return [...leaves, ...landmarks(width), lastBit(width), widthOf(width, width), ...unary, ...binary];
}

export function* longFormulas({ leaves, unary, binary }: Grammar): Generator<Expression> {
  const mixed = combinations(leaves, unary);
  yield* mixed;
  yield* [...binary, ...unary].flatMap(functionsOf);
  yield* combinations(binary, leaves);
  yield* combinations(unary, unary, [Op.Add, Op.Sub, ...BITWISE_OPS, Op.Shl, Op.LShr]);
  for (const formula of mixed) yield* neighbours(formula);
}

/** The values that the formulas have in the example, each once. */
export function valuesOf(formulas: readonly Expression[]): bigint[] {
  return [...new Set(formulas.map((formula) => valueOn(formula)))].filter((value) => value !== POISON);
}
