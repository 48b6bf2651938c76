// Some instructions read a whole register, so a narrower value must first be extended, unless it came out that way.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { factsOf, unknownFacts } from "../../analysis/facts/cache.ts";
import { detailOf, hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, isEquality, isResizeOp, Node, Op, Predicate } from "../../ir.ts";
import { entryFor, parameter, WORD_BITS } from "../description.ts";
import { isShiftAddAmount, leftShiftOf, lowered } from "./lower.ts";
import { emit, Operand, register } from "./steps.ts";

/** A set of the ways in which the rest of a register is filled. */
export enum Extension {
  None,
  Sign,
  Zero,
  Either,
}

const MOST_DEPTH = 3;
const MOST_INPUTS = 8;

/** The extension that an instruction needs of its operands. Words are ordered and compared with their signs extended. */
export function extensionWantedBy(node: Node): Extension {
  switch (opOf(node)) {
    case Op.ICmp:
      if (isEquality(detailOf(node))) return Extension.Either;
      return (detailOf(node) & Predicate.Signed) !== 0 ? Extension.Sign : Extension.Zero;
    case Op.SExt:
    case Op.AShr:
    case Op.SDiv:
    case Op.SRem:
    case Op.SMin:
    case Op.SMax:
    case Op.SAddSat:
    case Op.SSubSat:
    case Op.SCmp:
    case Op.Abs:
    case Op.SIToFP:
      return Extension.Sign;
    case Op.ZExt:
    case Op.LShr:
    case Op.UDiv:
    case Op.URem:
    case Op.UMin:
    case Op.UMax:
    case Op.UAddSat:
    case Op.USubSat:
    case Op.UCmp:
    case Op.UIToFP:
      return Extension.Zero;
    default:
      return Extension.None;
  }
}

function isShiftAdd(sum: Node): bool {
  if (opOf(sum) !== Op.Add) return false;
  return (
    isShiftAddAmount(leftShiftOf(lowered(operand(sum, 0)))) || isShiftAddAmount(leftShiftOf(lowered(operand(sum, 1))))
  );
}

function ofLoad(access: Node): Extension {
  if (useCount(access) > MOST_INPUTS) return Extension.Either;
  for (let use = firstUse(access); use !== 0; use = nextUse(use)) {
    if (extensionWantedBy(userOf(use)) === Extension.Sign) return Extension.Sign;
  }
  return Extension.Zero;
}

/** The code generator knows the bits of a value within a turn of a loop, and else goes by the flags. */
function ofTruncation(node: Node): Extension {
  const source = opOf(operand(node, 0)) === Op.Phi ? unknownFacts(operand(node, 0)) : factsOf(operand(node, 0));
  const dropped = source.width - widthOf(node);
  const sign = hasAnyFlag(node, Flag.NoSignedWrap) || source.signBits > dropped ? Extension.Sign : Extension.None;
  return hasAnyFlag(node, Flag.NoUnsignedWrap) || source.leadingZeros >= dropped ? sign | Extension.Zero : sign;
}

/** What all of the operands from `first` on hold. */
function ofOperands(node: Node, first: i32, step: i32, depth: i32): Extension {
  let held = Extension.Either;
  if (depth === MOST_DEPTH || operandCount(node) > step * MOST_INPUTS) return held;
  for (let index = first; index < operandCount(node); index += step)
    held &= extensionOf(operand(node, index), depth + 1);
  return held;
}

/** Most operations have a 32-bit form that extends the sign of its result, though shift-adds do not. */
function ofWord(node: Node, depth: i32): Extension {
  switch (opOf(node)) {
    case Op.Argument:
      return hasAnyFlag(node, Flag.SignExtended) ? Extension.Sign : Extension.None;
    case Op.Trunc:
      return ofTruncation(node) & Extension.Sign;
    case Op.Add:
      return isShiftAdd(node) ? Extension.None : Extension.Sign;
    case Op.Freeze:
      // A freeze hides the sign bits that a right shift has made.
      return opOf(operand(node, 0)) === Op.AShr ? Extension.None : ofOperands(node, 0, 1, depth);
    case Op.Select:
      return ofOperands(node, 1, 1, depth);
    case Op.Phi:
      return ofOperands(node, 0, 2, depth);
    default:
      return Extension.Sign;
  }
}

/** No operation has a form for bytes or halfwords, and a phi of them holds anything in its upper bits. */
function ofNarrow(node: Node, depth: i32): Extension {
  switch (opOf(node)) {
    case Op.Argument:
      return hasAnyFlag(node, Flag.SignExtended) ? Extension.Sign : Extension.Zero;
    case Op.Load:
      return ofLoad(node);
    case Op.Trunc:
      return ofTruncation(node);
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Shl:
    case Op.Abs:
    case Op.Phi:
      return Extension.None;
    case Op.Freeze:
      // The code generator moves it up past a mask or an extension, but not past a load.
      return opOf(operand(node, 0)) === Op.And || isResizeOp(opOf(operand(node, 0)))
        ? ofOperands(node, 0, 1, depth)
        : Extension.None;
    case Op.And:
      return isConstant(operand(node, 1)) ? Extension.Zero : ofOperands(node, 0, 1, depth);
    case Op.Or:
    case Op.Xor:
      return ofOperands(node, 0, 1, depth);
    case Op.Select:
      return ofOperands(node, 1, 1, depth);
    case Op.ZExt:
    case Op.LShr:
    case Op.ICmp:
      return Extension.Either;
    default:
      return extensionWantedBy(node) === Extension.None ? Extension.Either : extensionWantedBy(node);
  }
}

/** How the register that holds an integer is already filled. */
export function extensionOf(value: Node, depth: i32 = 0): Extension {
  const node = lowered(value);
  if (isConstant(node) || widthOf(node) >= parameter(Parameter.RegisterBits)) return Extension.Either;
  return widthOf(node) === WORD_BITS ? ofWord(node, depth) : ofNarrow(node, depth);
}

export function isExtended(value: Node, wanted: Extension = Extension.Either): bool {
  const isAnyEnough = widthOf(value) === WORD_BITS || wanted === Extension.None;
  return (extensionOf(value) & (isAnyEnough ? Extension.Either : wanted)) !== 0;
}

export function extendedOperand(value: Node, wanted: Extension): Operand {
  if (isConstant(value) || !hasIntegerLanes(typeOf(value))) return register(value);
  const signed = wanted === Extension.Sign ? entryFor(Role.SignExtend, typeOf(value)) : 0;
  const entry = signed !== 0 ? signed : entryFor(Role.Extend, typeOf(value));
  return entry === 0 || isExtended(value, wanted) ? register(value) : emit(entry, 1, register(value));
}
