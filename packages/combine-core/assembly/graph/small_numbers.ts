// Shaping works on constants of up to 64 bits, as signed numbers.

import { Node, Op } from "../ir.ts";
import { signExtend64 } from "../numbers/integer.ts";
import { intOf, smallConstant } from "./constants.ts";
import { opOf, typeOf, widthOf } from "./nodes.ts";

/** Whether the node is an integer, or a splat of one, that `signedNumberOf` can read. */
export function isNumber(node: Node): bool {
  return opOf(node) === Op.Int && widthOf(node) <= 64;
}

export function signedNumberOf(constant: Node): i64 {
  return signExtend64(intOf(constant), widthOf(constant));
}

/** Whether the node is this small number, at any width. */
export function isNumberOf(node: Node, number: i32): bool {
  return opOf(node) === Op.Int && node === smallConstant(typeOf(node), number);
}
