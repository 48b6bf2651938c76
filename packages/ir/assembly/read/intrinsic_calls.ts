// Deciding whether a call is the intrinsic that its name says.

import { intrinsicOf, isMaskedOp, maskedAddressIndex } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Since, TypeKind } from "../../model/rows.ts";
import { Spelling } from "../../model/spelling.ts";
import { TARGET_INTRINSICS } from "../../model/target_intrinsics.ts";
import { GlobalRow } from "../model/module.ts";
import { Node, nodes, Type } from "../model/rows.ts";
import { targetIntrinsicType } from "../model/target_intrinsics.ts";
import { pairType, withScalar } from "../model/type_interning.ts";
import {
  BOOLEAN,
  bitsOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  INT32,
  isCompatible,
  isSameShape,
  isVector,
  kindOf,
  lengthOf,
  memberType,
  scalarOf,
  VOID,
} from "../model/types.ts";
import { body } from "./body.ts";
import { intrinsicEffects } from "./callees.ts";
import { prove } from "./cursor.ts";
import { addNode, opAt, removeOperand, typeAt, waiting } from "./row_builder.ts";

/**
 * Makes the node for an intrinsic from the waiting callee and arguments, or gives 0 if they do not have its signature.
 * `alignment` is that of the `align` attribute on a masked intrinsic's address.
 */
export function addIntrinsic(callee: GlobalRow, result: Type, alignment: i32): Node {
  const op = callee.callOp;
  if (op === Op.TargetIntrinsic) return addTargetIntrinsic(callee.targetIntrinsic, result);
  const signature = intrinsicOf(op).signature;
  if (isMaskedOp(op) && waiting.length > signature.length) return addWithAlignOperand(op, result);
  if (!hasSignature(op, signature, result)) return 0;
  if (!isMaskedOp(op)) return finish(op, result, 0);
  body.spelling |= Spelling.MaskedAlignAttribute;
  prove(Since.MaskedAlignAttribute);
  return finish(op, result, max(alignment, 1));
}

function addTargetIntrinsic(row: i32, result: Type): Node {
  if (waiting.length !== TARGET_INTRINSICS[row].laneBits.length || result !== targetIntrinsicType(row, 0)) return 0;
  for (let position = 1; position < waiting.length; position++) {
    const type = targetIntrinsicType(row, position);
    if (typeAt(position) !== type || (type === INT32 && opAt(position) !== Op.Int)) return 0;
  }
  const node = finish(Op.TargetIntrinsic, result, 0);
  nodes.at(node).a = row;
  return node;
}

/** A masked intrinsic as it was called before LLVM 22. */
function addWithAlignOperand(op: Op, result: Type): Node {
  const signature = intrinsicOf(op).signature;
  const position = maskedAddressIndex(op) + 2;
  if (!hasSignature(op, signature.substring(0, position) + "w" + signature.substring(position), result)) return 0;
  const alignment = nodes.at(waiting.at(position).value).a;
  if (alignment < 0 || popcnt(alignment) > 1) return 0;
  removeOperand(position);
  body.spelling |= Spelling.MaskedAlignOperand;
  return finish(op, result, alignment);
}

function finish(op: Op, result: Type, alignment: i32): Node {
  if (isMaskedOp(op) && opAt(0) !== Op.Global) body.spelling |= Spelling.UndeclaredMasked;
  const node = addNode(op, result, 1, intrinsicEffects(op));
  nodes.at(node).b = alignment;
  waiting.clear();
  return node;
}

/** The letters of `signature` are those of `Intrinsic`. */
function hasSignature(op: Op, signature: string, result: Type): bool {
  if (waiting.length !== signature.length) return false;
  const lanes = intrinsicOf(op).lanes;
  const mainPosition = signature.lastIndexOf("T");
  const main = mainPosition < 0 ? BOOLEAN : mainPosition === 0 ? result : typeAt(mainPosition);
  if (lanes.length > 0 && !hasLanes(main, lanes.charAt(0))) return false;
  if (op === Op.BSwap && bitsOf(main) % 16 !== 0) return false;
  if ((op === Op.UCmp || op === Op.SCmp) && bitsOf(result) < 2) return false;
  for (let position = 0; position < signature.length; position++) {
    const letter = signature.charAt(position);
    if (!fits(letter, position === 0 ? result : typeAt(position), main, lanes)) return false;
    if ((letter === "b" || letter === "w") && opAt(position) !== Op.Int) return false;
  }
  return true;
}

function fits(letter: string, type: Type, main: Type, lanes: string): bool {
  if (letter === "T") return isCompatible(type, main);
  if (letter === "U") return isSameShape(type, main) && hasLanes(type, lanes.charAt(1));
  if (letter === "e") return type === scalarOf(main);
  if (letter === "m") return type === withScalar(main, BOOLEAN);
  if (letter === "p") return kindOf(type) === TypeKind.Pointer;
  if (letter === "P") return hasPointerLanes(type) && isSameShape(type, main);
  if (letter === "n") return kindOf(type) === TypeKind.Integer;
  if (letter === "b") return type === BOOLEAN;
  if (letter === "w") return type === INT32;
  if (letter === "v") return type === VOID;
  if (kindOf(type) !== TypeKind.Struct || lengthOf(type) !== 2) return false;
  const second = memberType(type, 1);
  return (
    fits(letter === "F" ? "U" : letter === "O" ? "m" : "T", second, main, lanes) && type === pairType(main, second)
  );
}

function hasLanes(type: Type, letter: string): bool {
  if ("IFA".includes(letter) && !isVector(type)) return false;
  if (letter === "i" || letter === "I") return hasIntegerLanes(type);
  if (letter === "f" || letter === "F") return hasFloatLanes(type);
  return letter !== "p" || hasPointerLanes(type);
}
