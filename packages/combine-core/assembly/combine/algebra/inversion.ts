// Pushes a `not` into an expression, as far as a place where it is free or cancels another.
import { isNot } from "../../analysis/facts/patterns.ts";
import { isAllOnesConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { detailOf, flagsOf, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import {
  Family,
  inFamily,
  invertFloatPredicate,
  invertPredicate,
  isCompareOp,
  isConstantOp,
  Node,
  Op,
} from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const ABSORB_NOT = defineCombine("absorb-not", "Inverts the parts of an expression where that saves work");

const DEEPEST = 5;
/** The price of `xor x, -1`, which inverts anything. */
const PLAIN = 1;

/** The operation that gives the inverse from inverted operands, or `Op.None`. */
function dualOf(op: Op): Op {
  if (op === Op.And || op === Op.Or) return op === Op.And ? Op.Or : Op.And;
  if (op === Op.UMin || op === Op.UMax) return op === Op.UMin ? Op.UMax : Op.UMin;
  if (op === Op.SMin || op === Op.SMax) return op === Op.SMin ? Op.SMax : Op.SMin;
  return Op.None;
}

export function absorbNot(root: Node): bool {
  const op = opOf(root);
  const x = operand(root, 0);
  const y = operand(root, 1);
  if (op === Op.Select ? priceOf(x, 0) >= 0 : !pays(root, x, y)) return false;
  begin(root);
  if (op === Op.Select) {
    return replaceIfSmaller(ABSORB_NOT, root, buildSelect(invert(x, 0), operand(root, 2), y, flagsOf(root)));
  }
  return replaceIfSmaller(ABSORB_NOT, root, fromInverses(root, invert(x, 0), invert(y, 0)));
}

function pays(root: Node, x: Node, y: Node): bool {
  if (!hasIntegerLanes(typeOf(x))) return false;
  const change = isNot(root) ? -1 : dualOf(opOf(root)) !== Op.None ? PLAIN : 0;
  return priceOf(x, 0) + priceOf(y, 0) + change < 0;
}

function fromInverses(root: Node, x: Node, y: Node): Node {
  const op = opOf(root);
  if (op === Op.ICmp) return buildCompare(detailOf(root), y, x);
  if (op === Op.Xor || op === Op.Sub) return op === Op.Xor ? buildBinary(op, x, y) : buildBinary(op, y, x);
  return buildNot(buildBinary(dualOf(op), x, y));
}

function buildNot(value: Node): Node {
  return buildBinary(Op.Xor, value, smallConstant(typeOf(value), -1));
}

/** For a select that is a logical and or or, the index of its second operand. Else 0. */
function logicalOperand(select: Node): i32 {
  if (typeOf(operand(select, 0)) !== typeOf(select)) return 0;
  return isZeroConstant(operand(select, 2)) ? 1 : isAllOnesConstant(operand(select, 1)) ? 2 : 0;
}

function passesInverse(op: Op): bool {
  return op === Op.SExt || op === Op.Trunc || op === Op.BitCast || op === Op.BSwap || op === Op.BitReverse;
}

/** How many more instructions the inverse of `node` takes than `node` itself. At most `PLAIN`. */
function priceOf(node: Node, depth: i32): i32 {
  const op = opOf(node);
  if (isConstantOp(op)) return inFamily(op, Family.Symbolic) ? PLAIN : 0;
  if (isNot(node)) return useCount(node) === 1 ? -1 : 0;
  if (useCount(node) !== 1 || depth === DEEPEST) return PLAIN;
  if (isCompareOp(op)) return 0;
  if (op === Op.Select) {
    const second = logicalOperand(node);
    const first = priceOf(operand(node, second === 0 ? 1 : 0), depth + 1);
    return min(PLAIN, first + priceOf(operand(node, second === 0 ? 2 : second), depth + 1));
  }
  if (op === Op.Sub || op === Op.AShr || passesInverse(op)) {
    return hasIntegerLanes(typeOf(operand(node, 0))) ? priceOf(operand(node, 0), depth + 1) : PLAIN;
  }
  if (op !== Op.Add && op !== Op.Xor && dualOf(op) === Op.None) return PLAIN;
  const left = priceOf(operand(node, 0), depth + 1);
  const right = priceOf(operand(node, 1), depth + 1);
  return dualOf(op) === Op.None ? min(left, right) : min(PLAIN, left + right);
}

/** Building adds uses, which can raise a later price. Every path is right whatever the price, and the total is weighed. */
function invert(node: Node, depth: i32): Node {
  const op = opOf(node);
  if (isConstantOp(op) || priceOf(node, depth) === PLAIN) return buildNot(node);
  const x = operand(node, 0);
  if (isNot(node)) return x;
  const below = depth + 1;
  if (passesInverse(op)) return build(op, typeOf(node), invert(x, below));
  const y = operand(node, 1);
  if (op === Op.ICmp) return buildCompare(invertPredicate(detailOf(node)), x, y, flagsOf(node));
  if (op === Op.FCmp) return buildCompare(invertFloatPredicate(detailOf(node)), x, y, flagsOf(node));
  if (op === Op.Select) {
    const whenTrue = invert(y, below);
    const whenFalse = invert(operand(node, 2), below);
    return logicalOperand(node) === 0
      ? buildSelect(x, whenTrue, whenFalse)
      : buildSelect(invert(x, below), whenFalse, whenTrue);
  }
  if (op === Op.Sub || op === Op.AShr) return buildBinary(op === Op.Sub ? Op.Add : op, invert(x, below), y);
  if (dualOf(op) !== Op.None) return buildBinary(dualOf(op), invert(x, below), invert(y, below));
  const cheaper = priceOf(y, below) > priceOf(x, below) ? x : y;
  return buildBinary(op === Op.Add ? Op.Sub : op, invert(cheaper, below), cheaper === x ? y : x);
}
