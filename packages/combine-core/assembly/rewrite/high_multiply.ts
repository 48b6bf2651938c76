// Narrows the products that wide_products.ts describes, where a shift would make llc get them wrong.
import { operandFacts } from "../analysis/facts/conditions.ts";
import { hasAnyFlag, isConstant, operand, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { isFixedVector, withBits } from "../graph/types.ts";
import { Family, Flag, inFamily, Node, Op, Type } from "../ir.ts";
import { begin, commitUnjudged, propose } from "./attempt.ts";
import { buildBinary, buildCast, buildResize } from "./build.ts";
import { defineCombine } from "./catalog.ts";
import { FACTOR_BITS, isWideProduct, PRODUCT_BITS } from "./wide_products.ts";

const NARROW_PRODUCT = defineCombine(
  "narrow-product",
  "Multiplies 16-bit lanes in 32 bits, where llc would lose the sign",
);

/** How many operations llc may remove between the product and its shift. */
const DEEPEST = 4;

/** The most bits by which llc may take `node` to shift its first operand right. */
function rightShiftOf(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.UDiv || op === Op.SDiv) return isConstant(operand(node, 1)) ? widthOf(node) : 0;
  const isRightShift = (op === Op.LShr || op === Op.AShr) && isConstant(operand(node, 1));
  return isRightShift ? operandFacts(node, 1).largestShift(widthOf(node)) : 0;
}

function mayVanish(op: Op): bool {
  return inFamily(op, Family.Shift | Family.Logic | Family.Resize) || op === Op.Freeze || op === Op.ShuffleVector;
}

function factorOf(product: Node, index: i32, type: Type): Node {
  const factor = operand(product, index);
  const op = opOf(factor);
  return op === Op.SExt || op === Op.ZExt
    ? buildResize(op, operand(factor, 0), type)
    : buildCast(Op.Trunc, factor, type);
}

function narrow(product: Node): void {
  const type = withBits(typeOf(product), PRODUCT_BITS);
  begin(product);
  const narrowed = buildBinary(Op.Mul, factorOf(product, 0, type), factorOf(product, 1, type), Flag.NoSignedWrap);
  propose(product, buildCast(Op.SExt, narrowed, typeOf(product)));
  commitUnjudged(NARROW_PRODUCT);
}

function narrowProductUnder(shift: Node): void {
  let amount = rightShiftOf(shift);
  let value = operand(shift, 0);
  for (let depth = 0; depth < DEEPEST && mayVanish(opOf(value)); depth++) {
    amount += rightShiftOf(value);
    value = operand(value, 0);
  }
  if (amount >= FACTOR_BITS && isWideProduct(value) && !hasAnyFlag(value, Flag.Pinned)) narrow(value);
}

/** Comes before anything else that is tried on an instruction, which it leaves in its place. */
export function avoidHighMultiply(node: Node): void {
  const op = opOf(node);
  if (inFamily(op, Family.Division | Family.Shift) && isFixedVector(typeOf(node))) narrowProductUnder(node);
}
