// Arithmetic on addresses that needs no pointer.
// `inttoptr` of `ptrtoint` is left alone: the integer forgets which object the pointer points into.
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector, withBits } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast, buildResize } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildOffset, findSharedBase, isPlainPointer } from "./offsets.ts";

const POINTER_DIFFERENCE = defineCombine("pointer-difference", "Subtracts offsets from one pointer");
const POINTER_ROUND_TRIP = defineCombine("pointer-round-trip", "Skips the pointer between an integer and its address");

export function combinePointerDifference(difference: Node): bool {
  const left = operand(difference, 0);
  const right = operand(difference, 1);
  if (opOf(left) !== Op.PtrToInt || opOf(right) !== Op.PtrToInt || isVector(typeOf(left))) return false;
  const first = operand(left, 0);
  const second = operand(right, 0);
  const base = isPlainPointer(typeOf(first)) && widthOf(left) <= widthOf(first) ? findSharedBase(first, second) : 0;
  if (base === 0) return false;
  const type = withBits(typeOf(left), widthOf(first));
  begin(difference);
  const offset = buildBinary(Op.Sub, buildOffset(first, base, type), buildOffset(second, base, type));
  return replaceIfSmaller(POINTER_DIFFERENCE, difference, buildResize(Op.SExt, offset, typeOf(difference)));
}

export function combinePointerToInteger(cast: Node): bool {
  const pointer = operand(cast, 0);
  const base = opOf(pointer) === Op.GetElementPtr && !isVector(typeOf(pointer)) ? operand(pointer, 0) : pointer;
  if ((opOf(base) !== Op.IntToPtr && opOf(base) !== Op.Null) || !isPlainPointer(typeOf(pointer))) return false;
  const type = withBits(typeOf(cast), widthOf(pointer));
  begin(cast);
  const start =
    opOf(base) === Op.Null ? buildCast(Op.PtrToInt, base, type) : buildResize(Op.ZExt, operand(base, 0), type);
  const address = buildResize(Op.ZExt, buildBinary(Op.Add, start, buildOffset(pointer, base, type)), typeOf(cast));
  return replaceIfSmaller(POINTER_ROUND_TRIP, cast, address);
}
