// Constants as they lie in memory.

import type { Body } from "./body.ts";
import { Op } from "./opcodes.ts";
import { TypeKind } from "./rows.ts";
import type { TypeTable } from "./type_table.ts";

/** One byte of the constant `node`. Undefined for padding, undef, poison, an address, or an unknown layout. */
export function constantByte(body: Body, node: number, offset: number): number | undefined {
  const { types } = body.module;
  let value = node;
  let type = body.type(node);
  let within = offset;
  for (;;) {
    const op = body.op(value);
    if (op === Op.Undef || op === Op.Poison || op === Op.Global || op === Op.Expression) return undefined;
    if (!types.isAggregate(type) && types.kind(type) !== TypeKind.Vector) return scalarByte(body, value, type, within);
    const part = partAt(types, type, within);
    if (!part) return undefined;
    // Zero and the splats stand for each of their parts.
    if (op === Op.Aggregate || op === Op.Vector) value = body.operand(value, part.index);
    type = types.member(type, part.index);
    within -= part.start;
  }
}

function partAt(types: TypeTable, type: number, offset: number): { index: number; start: number } | undefined {
  const length = types.length(type);
  if (types.kind(type) === TypeKind.Struct) {
    if (length === 0 || types.allocSize(type) < 0) return undefined;
    let low = 0;
    for (let high = length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (types.memberOffset(type, middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return { index: low, start: types.memberOffset(type, low) };
  }
  const stride = types.isVector(type) ? types.bits(type) / 8 : types.allocSize(types.element(type));
  if (stride <= 0 || !Number.isInteger(stride)) return undefined;
  const index = Math.floor(offset / stride);
  return index < length ? { index, start: index * stride } : undefined;
}

function scalarByte(body: Body, value: number, type: number, offset: number): number | undefined {
  const { types, layout } = body.module;
  const kind = types.kind(type);
  const size = types.bits(type) / 8;
  if (kind > TypeKind.Pointer || kind === TypeKind.PpcFp128 || !Number.isInteger(size) || offset >= size)
    return undefined;
  if (kind === TypeKind.Pointer) return types.addressSpace(type) === 0 ? 0 : undefined;
  if (body.op(value) === Op.Zero) return 0;
  if (size > 1 && !layout) return undefined;
  return Number((body.bits(value) >> BigInt(8 * (layout?.bigEndian ? size - 1 - offset : offset))) & 0xffn);
}
