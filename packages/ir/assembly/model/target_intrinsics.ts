// Finding a row of `TARGET_INTRINSICS`, and its types.
import { TypeKind } from "../../model/rows.ts";
import { IMMEDIATE, MachineOp, TARGET_INTRINSICS } from "../../model/target_intrinsics.ts";
import { Type } from "./rows.ts";
import { integerType, simpleType, vectorType } from "./type_interning.ts";
import { INT32 } from "./types.ts";

/** -1 if there is none. */
export function targetIntrinsicNamed(name: string): i32 {
  for (let row = 0; row < TARGET_INTRINSICS.length; row++) if (TARGET_INTRINSICS[row].name === name) return row;
  return -1;
}

/** -1 if there is none. */
export function targetIntrinsicFor(op: MachineOp, vectorBits: i32, resultBits: i32): i32 {
  for (let row = 0; row < TARGET_INTRINSICS.length; row++) {
    const intrinsic = TARGET_INTRINSICS[row];
    if (intrinsic.op === op && intrinsic.vectorBits === vectorBits && intrinsic.laneBits[0] === resultBits) return row;
  }
  return -1;
}

/** Position 0 is the result, and the operands follow. */
export function targetIntrinsicType(row: i32, position: i32): Type {
  const intrinsic = TARGET_INTRINSICS[row];
  const bits = intrinsic.laneBits[position] as i32;
  if (bits === IMMEDIATE) return INT32;
  const isFloat = intrinsic.op === MachineOp.ConvertNearest && position > 0;
  return vectorType(isFloat ? simpleType(TypeKind.Float) : integerType(bits), (intrinsic.vectorBits as i32) / bits);
}
