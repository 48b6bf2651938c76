// Constrained floating point: what holds in the rounding mode of the call, and hides no exception that it must raise.

import { textOf } from "../../../../ir/assembly/model/source.ts";
import { calleeNameOf, callsIntrinsic } from "../../analysis/attributes.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { FloatClass } from "../../analysis/facts/facts.ts";
import { negated } from "../../analysis/facts/float_classes.ts";
import { isNeverNegativeZero } from "../../analysis/facts/mod.ts";
import { evaluateFloats, isFloatOne } from "../../analysis/folding/floats.ts";
import { floatConstant, zeroOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, hasAnyFlag, laneKindOf, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { field } from "../../graph/rows.ts";
import { hasFloatLanes, kindOf } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, isFloatBinaryOp, Node, NodeField, Op, Trait, TypeKind } from "../../ir.ts";
import { encodeFloat, fitsInDouble } from "../../numbers/float.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { argument, onCall } from "./known.ts";
import { floatOpNamed } from "./math.ts";

const CONSTRAINED = defineCombine(
  "constrained-float",
  "Simplifies a constrained float operation within its constraints",
);

const PREFIX = "llvm.experimental.constrained.";

function hasMetadata(call: Node, text: string): bool {
  for (let index = 1; index < operandCount(call); index++) {
    const value = operand(call, index);
    if (kindOf(typeOf(value)) !== TypeKind.Metadata) continue;
    if (textOf(field(value, NodeField.TextStart), field(value, NodeField.TextEnd)).endsWith(text + '"')) return true;
  }
  return false;
}

function mayLoseExceptions(call: Node): bool {
  return hasMetadata(call, "fpexcept.ignore") || hasMetadata(call, "fpexcept.maytrap");
}

function mayRoundDownward(call: Node): bool {
  const others = ["tonearest", "tonearestaway", "upward", "towardzero"];
  for (let index = 0; index < others.length; index++) if (hasMetadata(call, "round." + others[index])) return false;
  return true;
}

function isOnly(classes: FloatClass, value: Node): bool {
  return (factsOf(value).classes & ~classes) === 0;
}

function isCallOf(value: Node, name: string): bool {
  return (
    opOf(value) === Op.Call && detailOf(value) > 0 && callsIntrinsic(value) && calleeNameOf(value) === PREFIX + name
  );
}

function mayBeMinusZero(value: Node): bool {
  const radicand = isCallOf(value, "sqrt") ? argument(value, 0) : value;
  return !isCallOf(radicand, "uitofp") && !isCallOf(radicand, "sitofp") && !isNeverNegativeZero(radicand);
}

/** Whether `x + zero` is `x`. Zeros of opposite signs add up to +0, but to -0 when rounding downward. */
function keepsSummand(call: Node, x: Node, zero: FloatClass): bool {
  if (zero === 0 || (zero & ~FloatClass.Zero) !== 0) return false;
  if (hasAnyFlag(call, Flag.NoSignedZeros)) return true;
  return zero === FloatClass.NegativeZero
    ? !mayRoundDownward(call)
    : zero === FloatClass.PositiveZero && !mayBeMinusZero(x);
}

/** The operand that an operation gives back, unless that is a signalling NaN. Or 0. */
function findKeptOperand(call: Node, op: Op, x: Node, y: Node): Node {
  if (op === Op.FMul || op === Op.FDiv) return isFloatOne(y) ? x : op === Op.FMul && isFloatOne(x) ? y : 0;
  if (op !== Op.FAdd && op !== Op.FSub) return 0;
  const addend = factsOf(y).classes;
  if (keepsSummand(call, x, op === Op.FAdd ? addend : negated(addend))) return x;
  const summand = op === Op.FAdd ? y : opOf(y) === Op.FNeg ? operand(y, 0) : 0;
  return summand !== 0 && keepsSummand(call, summand, factsOf(x).classes) ? summand : 0;
}

/** For a call that gives poison in place of a NaN. */
function findZeroResult(call: Node, op: Op, x: Node, y: Node): Node {
  const ignoresSign = hasAnyFlag(call, Flag.NoSignedZeros);
  if (op === Op.FRem) return isOnly(FloatClass.Zero, x) ? x : 0;
  const isZero =
    op === Op.FSub
      ? x === y && (ignoresSign || !mayRoundDownward(call))
      : op !== Op.FAdd && ignoresSign && (isOnly(FloatClass.Zero, x) || (op === Op.FMul && isOnly(FloatClass.Zero, y)));
  return isZero ? zeroOf(typeOf(call)) : 0;
}

function foldArithmetic(call: Node, op: Op): Node {
  const type = typeOf(call);
  const count = detailOf(call) - 2;
  let areConstant = true;
  let hasNaN = false;
  for (let index = 0; index < count; index++) {
    const value = argument(call, index);
    if (typeOf(value) !== type) return 0;
    if (opOf(value) === Op.Poison) return value;
    if (opOf(value) === Op.Undef || isOnly(FloatClass.NaN, value)) hasNaN = true;
    if (opOf(value) !== Op.Float) areConstant = false;
  }
  if (!fitsInDouble(laneKindOf(call)) || hasTrait(Trait.FlushesDenormals)) return 0;
  const x = argument(call, 0);
  const y = count > 1 ? argument(call, 1) : 0;
  const excludesNaN = hasAnyFlag(call, Flag.NoNaNs);
  if (mayLoseExceptions(call)) {
    if (hasNaN) return floatConstant(type, encodeFloat(NaN, laneKindOf(call)));
    if (areConstant && hasMetadata(call, "round.tonearest")) {
      return evaluateFloats(op, 0, type, x, y, count > 2 ? argument(call, 2) : 0);
    }
    const zero = excludesNaN && count === 2 ? findZeroResult(call, op, x, y) : 0;
    if (zero !== 0) return zero;
  }
  return excludesNaN || hasMetadata(call, "fpexcept.ignore") ? findKeptOperand(call, op, x, y) : 0;
}

function foldConstrained(call: Node): Node {
  if (useCount(call) === 0 && mayLoseExceptions(call)) return call;
  const op = floatOpNamed(calleeNameOf(call).substring(PREFIX.length));
  const count = isFloatBinaryOp(op) ? 2 : op === Op.Sqrt ? 1 : op === Op.Fma || op === Op.FMulAdd ? 3 : 0;
  return count > 0 && detailOf(call) === count + 2 && hasFloatLanes(typeOf(call)) ? foldArithmetic(call, op) : 0;
}

export function knowConstrainedCalls(): void {
  onCall(CONSTRAINED, PREFIX, "*", "?*", foldConstrained);
}
