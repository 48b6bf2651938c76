// Takes a lane-sized field of a double-width product from its high and low halves.
import { smallConstant } from "../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../graph/small_numbers.ts";
import { Node, Op, Type } from "../ir.ts";
import { begin, replaceIfNoLarger } from "../rewrite/attempt.ts";
import { build, buildBinary, buildCast } from "../rewrite/build.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { buildFrozen } from "./lane_widths.ts";

const HALVES = defineCombine(
  "product-halves",
  "Shifts the high and low halves of a vector product instead of the whole",
);

function isExtended(value: Node, extension: Op, type: Type): bool {
  return opOf(value) === extension && typeOf(operand(value, 0)) === type;
}

/** For a `trunc`. */
export function splitProduct(root: Node): bool {
  const type = typeOf(root);
  const bits = widthOf(root);
  const shift = operand(root, 0);
  if ((opOf(shift) !== Op.LShr && opOf(shift) !== Op.AShr) || widthOf(shift) !== bits << 1) return false;
  const product = operand(shift, 0);
  if (opOf(product) !== Op.Mul || !isNumber(operand(shift, 1))) return false;
  const amount = signedNumberOf(operand(shift, 1));
  const extension = opOf(operand(product, 0));
  if (amount <= 0 || amount >= bits << 1 || amount === bits) return false;
  if (extension !== Op.SExt && extension !== Op.ZExt) return false;
  if (!isExtended(operand(product, 0), extension, type) || !isExtended(operand(product, 1), extension, type))
    return false;
  begin(root);
  const wide = typeOf(product);
  const x = buildFrozen(operand(operand(product, 0), 0));
  const y = buildFrozen(operand(operand(product, 1), 0));
  const whole = buildBinary(Op.Mul, buildCast(extension, x, wide), buildCast(extension, y, wide));
  const high = buildCast(Op.Trunc, buildBinary(Op.LShr, whole, smallConstant(wide, bits)), type);
  const value =
    amount > bits
      ? buildBinary(opOf(shift), high, smallConstant(type, amount - bits))
      : build(Op.FShl, type, high, buildBinary(Op.Mul, x, y), smallConstant(type, bits - amount));
  return replaceIfNoLarger(HALVES, root, value);
}
