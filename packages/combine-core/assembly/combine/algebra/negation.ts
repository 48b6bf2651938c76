// Pushes a negation into an expression, as far as a place where it is free or cancels another.
import { intOf, isAllOnesConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, isConstantOp, Node, Op } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildLike } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const ABSORB_NEGATION = defineCombine("absorb-negation", "Negates the parts of an expression where that saves work");

const DEEPEST = 5;
/** The price of `sub 0, x`, which negates anything. */
const PLAIN = 1;

export function absorbNegation(root: Node): bool {
  const op = opOf(root);
  const left = operand(root, 0);
  const right = operand(root, 1);
  if (op === Op.Mul) {
    if (priceOf(left, 0) + priceOf(right, 0) >= 0) return false;
    begin(root);
    return replaceIfSmaller(ABSORB_NEGATION, root, buildBinary(Op.Mul, negate(left, 0), negate(right, 0)));
  }
  const isNegation = op === Op.Sub && isZeroConstant(left);
  const negated =
    priceOf(right, 0) < (isNegation ? PLAIN : 0) ? right : op === Op.Add && priceOf(left, 0) < 0 ? left : 0;
  if (negated === 0) return false;
  begin(root);
  const sum = buildBinary(op === Op.Add ? Op.Sub : Op.Add, negated === right ? left : right, negate(negated, 0));
  return replaceIfSmaller(ABSORB_NEGATION, root, sum);
}

function isSum(node: Node): bool {
  return opOf(node) === Op.Add || (opOf(node) === Op.Or && hasAnyFlag(node, Flag.Disjoint));
}

function shiftsOutAllButSign(shift: Node): bool {
  const amount = operand(shift, 1);
  const width = widthOf(shift);
  return opOf(amount) === Op.Int && clampTo(width, intOf(amount), width) === width - 1;
}

/** For an operation that only moves or truncates numbers, the operands that hold them, as a set of bits. Else 0. */
function carriedOperands(node: Node): i32 {
  switch (opOf(node)) {
    case Op.Trunc:
    case Op.Freeze:
    case Op.ExtractElement:
      return 0b1;
    case Op.InsertElement:
    case Op.ShuffleVector:
      return 0b11;
    case Op.Select:
      return 0b110;
    default:
      return 0;
  }
}

/** How many more instructions the negation of `node` takes than `node` itself. At most `PLAIN`. */
function priceOf(node: Node, depth: i32): i32 {
  const op = opOf(node);
  if (isConstantOp(op)) return inFamily(op, Family.Symbolic) ? PLAIN : 0;
  if (op === Op.Sub && isZeroConstant(operand(node, 0))) return useCount(node) === 1 ? -1 : 0;
  if (useCount(node) !== 1 || depth === DEEPEST) return PLAIN;
  if (isSum(node) || op === Op.Mul) {
    const left = priceOf(operand(node, 0), depth + 1);
    const right = priceOf(operand(node, 1), depth + 1);
    return op === Op.Mul ? min(left, right) : min(left + right, min(left, right));
  }
  switch (op) {
    case Op.Sub:
      return min(0, priceOf(operand(node, 0), depth + 1));
    case Op.Shl:
      return min(opOf(operand(node, 1)) === Op.Int ? 0 : PLAIN, priceOf(operand(node, 0), depth + 1));
    case Op.Xor:
      return isAllOnesConstant(operand(node, 1)) ? 0 : PLAIN;
    case Op.ZExt:
    case Op.SExt:
      return widthOf(operand(node, 0)) === 1 ? 0 : PLAIN;
    case Op.LShr:
    case Op.AShr:
      return shiftsOutAllButSign(node) ? 0 : PLAIN;
    case Op.UCmp:
    case Op.SCmp:
      return 0;
  }
  const carried = carriedOperands(node);
  let price = carried === 0 ? PLAIN : 0;
  for (let rest = carried; rest !== 0; rest &= rest - 1) price += priceOf(operand(node, ctz(rest)), depth + 1);
  return min(PLAIN, price);
}

/** Building adds uses, which can raise a later price. Every path is right whatever the price, and the total is weighed. */
function negate(node: Node, depth: i32): Node {
  const op = opOf(node);
  const type = typeOf(node);
  if (isConstantOp(op) || priceOf(node, depth) === PLAIN) return buildBinary(Op.Sub, smallConstant(type, 0), node);
  if (carriedOperands(node) !== 0) return negateCarried(node, depth);
  const x = operand(node, 0);
  if (op === Op.ZExt || op === Op.SExt) return build(op === Op.ZExt ? Op.SExt : Op.ZExt, type, x);
  const y = operand(node, 1);
  switch (op) {
    case Op.Sub:
      if (isZeroConstant(x)) return y;
      return priceOf(x, depth + 1) < 0 ? buildBinary(Op.Add, negate(x, depth + 1), y) : buildBinary(Op.Sub, y, x);
    case Op.Shl:
      if (priceOf(x, depth + 1) < PLAIN || opOf(y) !== Op.Int) return buildBinary(op, negate(x, depth + 1), y);
      return buildBinary(Op.Mul, x, buildBinary(Op.Shl, smallConstant(type, -1), y));
    case Op.Xor:
      return buildBinary(Op.Add, x, smallConstant(type, 1));
    case Op.LShr:
    case Op.AShr:
      return buildBinary(op === Op.LShr ? Op.AShr : Op.LShr, x, y);
    case Op.UCmp:
    case Op.SCmp:
      return build(op, type, y, x);
    default:
      return negateSumOrProduct(op === Op.Mul, x, y, depth + 1);
  }
}

function negateSumOrProduct(isProduct: bool, x: Node, y: Node, depth: i32): Node {
  const priceOfX = priceOf(x, depth);
  const priceOfY = priceOf(y, depth);
  if (!isProduct && max(priceOfX, priceOfY) < 0) return buildBinary(Op.Add, negate(x, depth), negate(y, depth));
  const cheaper = priceOfX < priceOfY ? x : y;
  return buildBinary(isProduct ? Op.Mul : Op.Sub, negate(cheaper, depth), cheaper === x ? y : x);
}

function negateCarried(node: Node, depth: i32): Node {
  const operands = new Array<Node>(operandCount(node));
  for (let index = 0; index < operands.length; index++) {
    const isCarried = ((carriedOperands(node) >> index) & 1) !== 0;
    operands[index] = isCarried ? negate(operand(node, index), depth + 1) : operand(node, index);
  }
  return buildLike(node, operands, 0);
}
