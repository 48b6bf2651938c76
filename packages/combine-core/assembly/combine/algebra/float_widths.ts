// Float arithmetic that is widened and then rounded back, as C's promotions make it.

import { floatConstant, intOf, poisonOf, vectorConstant } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { operand, operandCount, operandsOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, kindOf, scalarOf } from "../../graph/types.ts";
import { isFloatBinaryOp, Node, Op, Type, TypeKind } from "../../ir.ts";
import { decodeFloat, encodeFloat, fitsInDouble, fractionBits } from "../../numbers/float.ts";
import { abandon, begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const NARROW_FLOAT = defineCombine("narrow-float", "Computes in the narrow float type where that rounds the same");

/** With 2p + 2 bits or more, rounding one of these operations twice gives the same as rounding it once to p bits. */
function roundsTheSame(narrow: TypeKind, wide: TypeKind): bool {
  // bfloat has the exponents of a float, so a float is not wide enough for its denormals.
  if (!fitsInDouble(narrow) || narrow === TypeKind.BFloat || wide === TypeKind.PpcFp128) return false;
  const precision = wide === TypeKind.Fp128 ? 113 : wide === TypeKind.X86Fp80 ? 64 : fractionBits(wide) + 1;
  return precision >= 2 * (fractionBits(narrow) + 1) + 2;
}

export function narrowFloatArithmetic(root: Node): bool {
  const wide = operand(root, 0);
  const type = typeOf(root);
  const op = opOf(wide);
  if ((!isFloatBinaryOp(op) && op !== Op.Sqrt) || !hasPlainFloats()) return false;
  if (!roundsTheSame(kindOf(scalarOf(type)), kindOf(scalarOf(typeOf(wide))))) return false;
  begin(root);
  const x = narrowed(operand(wide, 0), type);
  const y = operandCount(wide) > 1 ? narrowed(operand(wide, 1), type) : 0;
  if (x === 0 || (y === 0 && op !== Op.Sqrt)) return abandon();
  return replaceIfSmaller(NARROW_FLOAT, root, build(op, type, x, y));
}

/** The same number in `type`, or 0 if it may not fit. */
function narrowed(value: Node, type: Type): Node {
  if (opOf(value) === Op.FPExt) {
    const source = operand(value, 0);
    return typeOf(source) === type || widthOf(source) < bitsOf(type) ? buildCast(Op.FPExt, source, type) : 0;
  }
  if (opOf(value) === Op.Vector) return narrowedLanes(value, type);
  const wideKind = kindOf(scalarOf(typeOf(value)));
  if (opOf(value) !== Op.Float || !fitsInDouble(wideKind)) return 0;
  const kind = kindOf(scalarOf(type));
  const number = decodeFloat(intOf(value), wideKind);
  const bits = encodeFloat(number, kind);
  return decodeFloat(bits, kind) === number ? floatConstant(type, bits) : 0;
}

function narrowedLanes(vector: Node, type: Type): Node {
  const lanes = operandsOf(vector);
  for (let lane = 0; lane < lanes.length; lane++) {
    lanes[lane] = opOf(lanes[lane]) === Op.Poison ? poisonOf(scalarOf(type)) : narrowed(lanes[lane], scalarOf(type));
    if (lanes[lane] === 0) return 0;
  }
  return vectorConstant(type, lanes);
}
