// Float arithmetic on converted integers is integer arithmetic, while every number in it is exact.

import { operandFacts } from "../../analysis/facts/conditions.ts";
import { valueOfFloat } from "../../analysis/folding/floats.ts";
import { smallConstant } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { laneKindOf, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { fitsInDouble, fractionBits } from "../../numbers/float.ts";
import { lowMask } from "../../numbers/integer.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const WHOLE_FLOATS = defineCombine(
  "whole-floats",
  "Adds, subtracts or multiplies integers before converting them to floats",
);

/** Bounds stay within this, so that their products fit an `i64`. */
const LARGEST: i64 = (1 << 31) - 1;

class Interval {
  constructor(
    readonly least: i64,
    readonly most: i64,
  ) {}

  isWithin(least: i64, most: i64): bool {
    return this.least >= least && this.most <= most;
  }

  get hasZero(): bool {
    return this.least <= 0 && this.most >= 0;
  }
}

function isConversion(value: Node): bool {
  return opOf(value) === Op.UIToFP || opOf(value) === Op.SIToFP;
}

/** The whole numbers that an operand can be, if it is a constant or is converted from `type`. */
function intervalOf(value: Node, type: Type): Interval | null {
  if (opOf(value) === Op.Float) {
    const number = valueOfFloat(value);
    const isWhole = number === trunc(number) && number !== 0 && abs(number) <= (LARGEST as f64);
    return isWhole ? new Interval(number as i64, number as i64) : null;
  }
  if (!isConversion(value) || typeOf(operand(value, 0)) !== type) return null;
  const facts = operandFacts(value, 0);
  if (opOf(value) === Op.SIToFP) return new Interval(facts.signedMin, facts.signedMax);
  return facts.unsignedMax > (LARGEST as u64) ? null : new Interval(facts.unsignedMin, facts.unsignedMax);
}

function resultOf(op: Op, x: Interval, y: Interval): Interval {
  if (op === Op.FAdd) return new Interval(x.least + y.least, x.most + y.most);
  if (op === Op.FSub) return new Interval(x.least - y.most, x.most - y.least);
  const least = min(min(x.least * y.least, x.least * y.most), min(x.most * y.least, x.most * y.most));
  return new Interval(least, max(max(x.least * y.least, x.least * y.most), max(x.most * y.least, x.most * y.most)));
}

function integerFor(value: Node, type: Type): Node {
  return isConversion(value) ? operand(value, 0) : smallConstant(type, valueOfFloat(value) as i64);
}

/** For `fadd`, `fsub` and `fmul`. The result is rounded once either way, so only the operands must be exact. */
export function computeOnIntegers(root: Node): bool {
  const left = operand(root, 0);
  const right = operand(root, 1);
  const converted = isConversion(left) ? left : right;
  if (!isConversion(converted) || !hasPlainFloats() || !fitsInDouble(laneKindOf(root))) return false;
  const type = typeOf(operand(converted, 0));
  const width = bitsOf(type);
  if (width > 64) return false;
  const x = intervalOf(left, type);
  const y = intervalOf(right, type);
  const exact = min(LARGEST, (2 as i64) << (fractionBits(laneKindOf(root)) as i64));
  if (x === null || y === null || !x.isWithin(-exact, exact) || !y.isWithin(-exact, exact)) return false;
  const op = opOf(root);
  const mayGiveMinusZero = op === Op.FMul && ((x.hasZero && y.least < 0) || (y.hasZero && x.least < 0));
  const result = resultOf(op, x, y);
  const signedMost = (lowMask(width) >> 1) as i64;
  const isSigned = result.isWithin(~signedMost, signedMost);
  if (mayGiveMinusZero || (!isSigned && !result.isWithin(0, lowMask(width) as i64))) return false;
  begin(root);
  const integerOp = op === Op.FAdd ? Op.Add : op === Op.FSub ? Op.Sub : Op.Mul;
  const integer = buildBinary(integerOp, integerFor(left, type), integerFor(right, type));
  return replaceIfSmaller(WHOLE_FLOATS, root, build(isSigned ? Op.SIToFP : Op.UIToFP, typeOf(root), integer));
}
