// Evaluates the expression under a cast in the cast's own type, so that the casts at its leaves and root go.
import { factsOf } from "../../analysis/facts/cache.ts";
import { operandFacts } from "../../analysis/facts/conditions.ts";
import { highMask } from "../../analysis/facts/facts.ts";
import { isNarrowConstant } from "../../analysis/facts/patterns.ts";
import { intConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, isVector, withBits } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, inFamily, isMinMaxOp, isResizeOp, isShiftOp, Node, Op, Predicate, Trait, Type } from "../../ir.ts";
import { allOnes, fromUnsigned, resize } from "../../numbers/integer.ts";
import { begin, buildPosition, moveTo, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildCompare, buildResize, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const NARROW = defineCombine("narrow-expression", "Computes a truncated expression in the narrow type");
const WIDEN = defineCombine("widen-expression", "Computes an extended expression in the wide type");
const SATURATE = defineCombine("narrow-saturation", "Makes a clamped sum or difference a saturating one");

const DEEPEST = 8;
/** What a value gains that is left as it is and cast. */
const CAST_AS_LEAF = -1;

function fitsUnsigned(node: Node, index: i32, width: i32): bool {
  return operandFacts(node, index).leadingZeros >= widthOf(operand(node, index)) - width;
}

function fitsSigned(node: Node, index: i32, width: i32): bool {
  return operandFacts(node, index).signBits > widthOf(operand(node, index)) - width;
}

function bothFit(node: Node, isSigned: bool, width: i32): bool {
  if (isSigned) return fitsSigned(node, 0, width) && fitsSigned(node, 1, width);
  return fitsUnsigned(node, 0, width) && fitsUnsigned(node, 1, width);
}

/** Whether the bits that a right shift by at most `amount` moves into the low `width` are zeros. */
function shiftsInZeros(node: Node, width: i32, amount: i32): bool {
  if (fitsUnsigned(node, 0, width)) return true;
  if (width + amount > 64) return false;
  return (operandFacts(node, 0).mayBeSet & highMask(amount, width + amount)) === 0;
}

/** The operation that gives the low bits of `node` from the low bits of its operands, at `width`. Or `Op.None`. */
function operationAt(node: Node, width: i32): Op {
  const op = opOf(node);
  if (op === Op.Select || inFamily(op, Family.Arithmetic | Family.Logic)) return op;
  if (width > widthOf(node)) return op === Op.Shl && opOf(operand(node, 1)) === Op.Int ? op : Op.None;
  if (isShiftOp(op)) {
    const amount = operandFacts(node, 1).largestShift(widthOf(node));
    if (amount >= width) return Op.None;
    if (op === Op.Shl) return op;
    const staysInside = op === Op.AShr || width + amount <= widthOf(node);
    if (staysInside && fitsSigned(node, 0, width)) return Op.AShr;
    return (op === Op.LShr || width + amount <= widthOf(node)) && shiftsInZeros(node, width, amount)
      ? Op.LShr
      : Op.None;
  }
  if (op === Op.UDiv || op === Op.URem || op === Op.UMin || op === Op.UMax) {
    return bothFit(node, false, width) ? op : Op.None;
  }
  return (op === Op.SMin || op === Op.SMax) && bothFit(node, true, width) ? op : Op.None;
}

/** How many instructions are saved by computing the operands of `node` in `type`. */
function gainInside(node: Node, type: Type, depth: i32): i32 {
  if (depth === DEEPEST || useCount(node) !== 1 || operationAt(node, bitsOf(type)) === Op.None) return CAST_AS_LEAF;
  const first = opOf(node) === Op.Select ? 1 : 0;
  return gainOf(operand(node, first), type, depth + 1) + gainOf(operand(node, first + 1), type, depth + 1);
}

function gainOf(value: Node, type: Type, depth: i32): i32 {
  if (isConstant(value)) return opOf(value) === Op.Expression ? CAST_AS_LEAF : 0;
  if (!isResizeOp(opOf(value))) return max(CAST_AS_LEAF, gainInside(value, type, depth));
  return ((useCount(value) === 1) as i32) - ((typeOf(operand(value, 0)) !== type) as i32);
}

/** A value of `type` whose low bits are those of `value`. Each operation stays in its place. */
function evaluate(value: Node, type: Type, extension: Op, depth: i32): Node {
  const op = opOf(value);
  if (isResizeOp(op)) return buildResize(op === Op.Trunc ? extension : op, operand(value, 0), type);
  if (isConstant(value) || gainInside(value, type, depth) <= CAST_AS_LEAF) return buildResize(extension, value, type);
  const operation = operationAt(value, bitsOf(type));
  const user = buildPosition();
  const first = op === Op.Select ? 1 : 0;
  moveTo(value);
  const x = evaluate(operand(value, first), type, extension, depth + 1);
  const y = evaluate(operand(value, first + 1), type, isShiftOp(op) ? Op.ZExt : extension, depth + 1);
  const result = op === Op.Select ? buildSelect(operand(value, 0), x, y) : buildBinary(operation, x, y);
  moveTo(user);
  return result;
}

function isMachineWidth(width: i32): bool {
  return width === 1 || (width >= 8 && width <= 64 && popcnt(width) === 1);
}

/** Arithmetic does not move from a width that machines have to one that they lack. */
function isWelcome(from: Node, to: Type): bool {
  if (isVector(to) || isMachineWidth(bitsOf(to))) return true;
  return bitsOf(to) < widthOf(from) && (!isMachineWidth(widthOf(from)) || !hasTrait(Trait.KnownLayout));
}

/** Makes the bits of `value` above the low `width` zeros, or copies of the sign. */
function extendInPlace(extension: Op, value: Node, width: i32): Node {
  const type = typeOf(value);
  const extra = bitsOf(type) - width;
  if (extension === Op.ZExt) {
    if (factsOf(value).leadingZeros >= extra) return value;
    return buildBinary(Op.And, value, intConstant(type, resize(allOnes(width), width, bitsOf(type))));
  }
  if (factsOf(value).signBits > extra) return value;
  const amount = intConstant(type, fromUnsigned(extra, bitsOf(type)));
  return buildBinary(Op.AShr, buildBinary(Op.Shl, value, amount), amount);
}

export function evaluateInOtherWidth(cast: Node): bool {
  const op = opOf(cast);
  const source = operand(cast, 0);
  const type = typeOf(cast);
  if (gainInside(source, type, 0) < 0 || !isWelcome(source, type)) return false;
  begin(cast);
  const value = evaluate(source, type, op === Op.SExt ? op : Op.ZExt, 0);
  if (op === Op.Trunc) return replaceIfSmaller(NARROW, cast, value);
  return replaceIfSmaller(WIDEN, cast, extendInPlace(op, value, widthOf(source)));
}

/** The operands of `node` as `type`, combined by `op`. */
function evaluateBoth(node: Node, op: Op, type: Type, predicate: Predicate): Node {
  const x = evaluate(operand(node, 0), type, Op.ZExt, 1);
  const y = evaluate(operand(node, 1), type, Op.ZExt, 1);
  return op === Op.ICmp ? buildCompare(predicate, x, y) : buildBinary(op, x, y);
}

/** Compares in the type from which an operand was extended, if the other fits it too. */
export function narrowCompare(compare: Node): bool {
  for (let index = 0; index < 2; index++) {
    const extended = operand(compare, index);
    if (opOf(extended) !== Op.ZExt && opOf(extended) !== Op.SExt) continue;
    const type = typeOf(operand(extended, 0));
    const width = bitsOf(type);
    const isUnsigned = bothFit(compare, false, width);
    if (!isUnsigned && !bothFit(compare, true, width)) continue;
    if (gainOf(operand(compare, 0), type, 1) + gainOf(operand(compare, 1), type, 1) <= 0) continue;
    begin(compare);
    const predicate = isUnsigned ? detailOf(compare) & ~Predicate.Signed : detailOf(compare);
    if (replaceIfSmaller(NARROW, compare, evaluateBoth(compare, Op.ICmp, type, predicate))) return true;
  }
  return false;
}

/** A sum or difference that is clamped to the range of a narrower type, which its operands fit, saturates in that. */
export function narrowSaturation(clamp: Node): bool {
  let sum = clamp;
  let least = i64.MIN_VALUE;
  let most = i64.MAX_VALUE;
  for (let count = 0; count < 2 && isMinMaxOp(opOf(sum)); count++) {
    if (!isNarrowConstant(operand(sum, 1)) || opOf(sum) === Op.UMax) return false;
    const bound = factsOf(operand(sum, 1)).signedMin;
    if (opOf(sum) === Op.UMin && (bound < 0 || !operandFacts(sum, 0).isNonNegative)) return false;
    if (opOf(sum) === Op.SMax) least = max(least, bound);
    else most = min(most, bound);
    sum = operand(sum, 0);
  }
  if ((opOf(sum) !== Op.Add && opOf(sum) !== Op.Sub) || most <= 0 || (most & (most + 1)) !== 0) return false;
  const isSigned = least === ~most;
  const width = (popcnt(most) as i32) + (isSigned as i32);
  if (width + (isSigned ? 1 : 2) > widthOf(sum) || width === 1 || !isMachineWidth(width)) return false;
  if (!isSigned && (least > 0 || (least < 0 && opOf(sum) === Op.Sub))) return false;
  if (!bothFit(sum, isSigned, width)) return false;
  const op = (opOf(sum) === Op.Add ? Op.UAddSat : Op.USubSat) + (isSigned as i32);
  begin(clamp);
  const saturated = evaluateBoth(sum, op, withBits(typeOf(sum), width), 0);
  return replaceIfSmaller(SATURATE, clamp, buildResize(isSigned ? Op.SExt : Op.ZExt, saturated, typeOf(clamp)));
}
