import { Family, Flag, inFamily, isLogicOp, isShiftOp, Op } from "../../../ir.ts";
import { Facts } from "../facts.ts";
import {
  ofArithmetic,
  ofMinMax,
  ofRemainder,
  ofSaturating,
  ofSignedDivision,
  ofUnsignedDivision,
} from "./arithmetic.ts";
import { ofLogic, ofShift } from "./bitwise.ts";
import { ofWideBinary } from "./wide.ts";

/** The facts of an integer operator, minimum, maximum or saturating operation. `flags` are its keywords. */
export function ofBinary(op: Op, a: Facts, b: Facts, flags: i32 = 0): Facts {
  if (a.isUnknown && flags === 0 && (op === Op.Add || op === Op.Sub || op === Op.Xor)) return a;
  if (isLogicOp(op)) return ofLogic(op, a, b);
  if (a.isWide) return ofWideBinary(op, a, b, flags);
  if (inFamily(op, Family.Arithmetic)) return ofArithmetic(op, a, b, flags);
  if (isShiftOp(op)) return ofShift(op, a, b, flags);
  switch (op) {
    case Op.UDiv:
      return ofUnsignedDivision(a, b, flags === Flag.Exact);
    case Op.SDiv:
      return ofSignedDivision(a, b, flags === Flag.Exact);
    case Op.URem:
    case Op.SRem:
      return ofRemainder(op === Op.SRem, a, b);
    case Op.UAddSat:
    case Op.SAddSat:
      return ofSaturating(Op.Add, op === Op.SAddSat, a, b);
    case Op.USubSat:
    case Op.SSubSat:
      return ofSaturating(Op.Sub, op === Op.SSubSat, a, b);
    case Op.UShlSat:
      return ofMinMax(Op.UMax, a, new Facts(a.width));
    case Op.SShlSat:
      return new Facts(a.width);
    default:
      return ofMinMax(op, a, b);
  }
}
