// Builders that take integers to another width.

import { Parameter } from "../../../target/vocabulary.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { parameter } from "../../cost/description.ts";
import { smallConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { integerType, kindOf } from "../../graph/types.ts";
import { Flag, Node, Op, Type, TypeKind } from "../../ir.ts";
import { buildBinary, buildCast, buildResize } from "../../rewrite/build.ts";

export function registerType(): Type {
  return integerType(parameter(Parameter.RegisterBits));
}

export function isScalarInteger(node: Node): bool {
  return kindOf(typeOf(node)) === TypeKind.Integer;
}

/** Whether the node is an integer whose width is a power of two, from `leastBits` up to that of a register. */
export function fitsRegister(node: Node, leastBits: i32): bool {
  const bits = widthOf(node);
  return isScalarInteger(node) && popcnt(bits) === 1 && bits >= leastBits && bits <= parameter(Parameter.RegisterBits);
}

/** The factor that copies a byte into each byte of an integer. */
export function onesInEachByte(bits: i32): i64 {
  return 0x0101010101010101 >> ((64 - bits) as i64);
}

export function buildWithNumber(op: Op, value: Node, number: i64): Node {
  return buildBinary(op, value, smallConstant(typeOf(value), number));
}

/** Whether a `trunc` drops only what `extension` would put back. */
function dropsNothing(truncation: Node, extension: Op): bool {
  const source = factsOf(operand(truncation, 0));
  const dropped = source.width - widthOf(truncation);
  if (extension === Op.ZExt) return hasAnyFlag(truncation, Flag.NoUnsignedWrap) || source.leadingZeros >= dropped;
  return hasAnyFlag(truncation, Flag.NoSignedWrap) || source.signBits > dropped;
}

/** Widens a value by `Op.SExt` or `Op.ZExt`, past the casts that it came from. */
export function buildExtension(extension: Op, value: Node, type: Type): Node {
  const op = opOf(value);
  if (op === Op.ZExt || op === extension) return buildCast(op, operand(value, 0), type);
  if (op === Op.Trunc && dropsNothing(value, extension)) return buildResize(extension, operand(value, 0), type);
  return buildCast(extension, value, type);
}
