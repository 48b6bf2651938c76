// The transfer functions as a WASM module of their own, for transfer_test.ts.
import { Family, inFamily, isResizeOp, keepScratch, Op } from "../../../ir.ts";
import { exactly, Facts } from "../facts.ts";
import { ofAbsolute } from "./arithmetic.ts";
import { ofCount, ofExtension, ofReversal, ofTruncation } from "./bitwise.ts";

export { keepScratch, resetScratch } from "../../../ir.ts";
export { exactly } from "../facts.ts";
export { ofFunnelShift } from "./bitwise.ts";
export { constrained, orderingsOf, possibleOrderings } from "./orderings.ts";
export { brokenWrapFlags, safeWrapFlags } from "./overflow.ts";

import { ofBinary } from "./binary.ts";

export function binary(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  return ofBinary(op, a, b, flags);
}

export function unary(op: Op, a: Facts, width: i32, flags: i32, isEdgePoison: bool): Facts {
  if (op === Op.Trunc) return ofTruncation(a, width, flags);
  if (isResizeOp(op)) return ofExtension(op, a, width, flags);
  if (op === Op.Abs) return ofAbsolute(a, isEdgePoison);
  return inFamily(op, Family.BitCount) ? ofCount(op, a, isEdgePoison) : ofReversal(op, a);
}

export function joined(a: Facts, b: Facts): Facts {
  return a.copy().join(b);
}

export function admits(facts: Facts, value: u64): bool {
  return facts.covers(exactly(value, facts.width));
}

export function isConstant(facts: Facts): bool {
  return facts.isConstant;
}

keepScratch();
