// Deciding whether a call is the intrinsic that its name says.

import { intrinsicOf, isMaskedOp, maskedAddressIndex } from "../model/intrinsics.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, Since, TypeKind } from "../model/rows.ts";
import { Spelling } from "../model/spelling.ts";
import type { TypeTable } from "../model/type_table.ts";
import { intrinsicEffects } from "./callees.ts";
import type { Parser } from "./parser.ts";

/**
 * Makes the node for `op` from the waiting callee and arguments, or returns 0 if they do not have its signature.
 * `alignment` is that of the `align` attribute on a masked intrinsic's address.
 */
export function makeIntrinsic(parser: Parser, op: Op, result: number, alignment: number): number {
  const { rows } = parser;
  const masked = isMaskedOp(op);
  let { signature } = intrinsicOf(op);
  const alignmentPosition = maskedAddressIndex(op) + 2;
  const hasAlignOperand = masked && rows.depth === signature.length + 1;
  if (hasAlignOperand) signature = `${signature.slice(0, alignmentPosition)}w${signature.slice(alignmentPosition)}`;
  if (rows.depth !== signature.length || !hasSignature(parser, op, signature, result)) return 0;
  let accessAlignment = masked ? alignment || 1 : 0;
  if (hasAlignOperand) {
    accessAlignment = rows.get(rows.valueAt(alignmentPosition), NodeField.A);
    if (accessAlignment < 0 || (accessAlignment & (accessAlignment - 1)) !== 0) return 0;
    rows.remove(alignmentPosition);
  }
  if (masked) {
    parser.spelling |= hasAlignOperand ? Spelling.MaskedAlignOperand : Spelling.MaskedAlignAttribute;
    if (rows.op(rows.valueAt(0)) !== Op.Global) parser.spelling |= Spelling.UndeclaredMasked;
    if (!hasAlignOperand) parser.reader.prove(Since.MaskedAlignAttribute);
  }
  const node = rows.attach(rows.leaf(op, result, 0, accessAlignment), 1);
  rows.depth = 0;
  rows.addFlags(node, intrinsicEffects(op));
  return node;
}

/** The letters of `signature` are those of `Intrinsic`. */
function hasSignature(parser: Parser, op: Op, signature: string, result: number): boolean {
  const { rows, types, booleanType } = parser;
  const { lanes } = intrinsicOf(op);
  const typeAt = (position: number): number => (position === 0 ? result : rows.typeAt(position));
  const main = signature.includes("T") ? typeAt(signature.lastIndexOf("T")) : booleanType;
  if (lanes !== "" && !hasLanes(types, main, lanes[0])) return false;
  if (op === Op.BSwap && types.bits(main) % 16 !== 0) return false;
  if ((op === Op.UCmp || op === Op.SCmp) && types.bits(result) < 2) return false;
  const mask = types.withScalar(main, booleanType);
  const isSecond = (type: number): boolean => types.sameShape(type, main) && hasLanes(types, type, lanes[1]);
  const fits = (letter: string, type: number, position: number): boolean => {
    switch (letter) {
      case "T":
        return types.compatible(type, main);
      case "U":
        return isSecond(type);
      case "e":
        return type === types.scalar(main);
      case "m":
        return type === mask;
      case "p":
        return types.kind(type) === TypeKind.Pointer;
      case "P":
        return types.hasPointerLanes(type) && types.sameShape(type, main);
      case "n":
        return types.kind(type) === TypeKind.Integer;
      case "b":
      case "w":
        return type === (letter === "b" ? booleanType : parser.indexType) && rows.op(rows.valueAt(position)) === Op.Int;
      case "v":
        return type === 0;
    }
    if (types.kind(type) !== TypeKind.Struct || types.length(type) !== 2) return false;
    const second = types.member(type, 1);
    const secondFits = letter === "F" ? isSecond(second) : second === (letter === "O" ? mask : main);
    return secondFits && type === types.struct([main, second]);
  };
  for (let position = 0; position < signature.length; position++) {
    if (!fits(signature[position], typeAt(position), position)) return false;
  }
  return true;
}

function hasLanes(types: TypeTable, type: number, letter: string): boolean {
  if (letter < "a" && !types.isVector(type)) return false;
  switch (letter.toLowerCase()) {
    case "i":
      return types.hasIntegerLanes(type);
    case "f":
      return types.hasFloatLanes(type);
    case "p":
      return types.hasPointerLanes(type);
    default:
      return true;
  }
}
