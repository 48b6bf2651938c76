// The plain accesses that can stand in for a gather or scatter.
import { isScatter, laneBytesOf } from "../../cost/gathers/access.ts";
import { principalTypeOf } from "../../cost/select/patterns.ts";
import { isAllOnesConstant, isZeroConstant } from "../../graph/constants.ts";
import { alignmentOf, typeOf } from "../../graph/nodes.ts";
import { allocSizeOf, integerType, isVector, scalarOf, withScalar } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { spoil } from "../../rewrite/attempt.ts";
import { build, buildFrom, buildPointerTo } from "../../rewrite/build.ts";

/** `base + index * scale`, for a scalar or vector index. It has no flags: a moved base may lie outside the object. */
export function buildIndexed(access: Node, base: Node, index: Node, scale: i32): Node {
  const lane = scalarOf(principalTypeOf(access));
  const element = allocSizeOf(lane) === scale && isVector(typeOf(index)) ? lane : integerType(scale << 3);
  if (isZeroConstant(index) && !isVector(typeOf(index))) return base;
  if (allocSizeOf(element) !== scale) spoil();
  const pointer = buildPointerTo(element, base);
  return build(Op.GetElementPtr, withScalar(typeOf(index), typeOf(pointer)), pointer, index, 0, 0, element);
}

/** Does to the memory at `pointer` what `access` does with `data`. Without a `mask`, a gather needs only its type. */
export function buildPlainAccess(access: Node, pointer: Node, data: Node, mask: Node = 0): Node {
  const isStore = isScatter(access);
  const address = buildPointerTo(typeOf(data), pointer);
  const operands: Node[] = isStore ? [data, address] : [address];
  let op = isStore ? Op.Store : Op.Load;
  if (mask !== 0 && !isAllOnesConstant(mask)) {
    op = isStore ? Op.MaskedStore : Op.MaskedLoad;
    operands.push(mask);
    if (!isStore) operands.push(data);
  }
  // The pointer is a whole number of lanes away from one that had the alignment.
  const alignment = min(max(1, alignmentOf(access)), laneBytesOf(access));
  return buildFrom(op, typeOf(isStore ? access : data), operands, 0, 0, alignment);
}
