// Constant expressions, for one lane at a time.

import { Code } from "../../../rule_language/table/format.ts";
import { foldConstant, WIDEST_FOLD } from "../../analysis/folding/fold.ts";
import { hasNoValue } from "../../analysis/folding/integers.ts";
import { floatConstant, intConstant, intOf, isUndefOrPoison } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { flagsOf, operand, opOf, typeOf, useAt } from "../../graph/nodes.ts";
import { setField, setUseField } from "../../graph/rows.ts";
import { allocateNode, releaseNode } from "../../graph/spare_rows.ts";
import { bitsOf, hasFloatLanes, integerType, kindOf, lanesOf } from "../../graph/types.ts";
import { baseOpOf, isSignedOp, Node, NodeField, Op, OperandField, Trait, Type } from "../../ir.ts";
import {
  bitOr,
  countOnes,
  fromSigned,
  fromUnsigned,
  Int,
  leadingZeros,
  resize,
  resizeSigned,
  shiftLeft,
  signedMin,
  trailingZeros,
} from "../../numbers/integer.ts";
import { applyBinary, holds, overflowsSigned, overflowsUnsigned } from "../../numbers/operations.ts";
import { ask } from "./ask.ts";
import { encodeExactly, fitsExactly, isNaNBits } from "./float_literal.ts";
import { firstDefinedLane } from "./keys.ts";
import { entryOf, hasRepeats } from "./masks.ts";
import { currentPlace, jumpTo, readLaneCount, readLaneType, readSlot, readWord, skipWords } from "./program.ts";

let isUndefined = false;
let lane = 0;

/** Evaluates the next expression in lane `index` of the matched constants. */
export function evaluateLane(type: Type, index: i32): Int {
  lane = index;
  isUndefined = false;
  return evaluate(type);
}

/** Whether the last evaluation met something that has no value. */
export function lacksValue(): bool {
  return isUndefined;
}

/** An undef or poison lane counts as the first lane that is a number. */
export function numberInLane(constant: Node, index: i32): Int {
  if (opOf(constant) !== Op.Vector) return intOf(constant);
  const element = operand(constant, index);
  return intOf(isUndefOrPoison(element) ? firstDefinedLane(constant) : element);
}

export function numberConstant(type: Type, bits: Int): Node {
  return hasFloatLanes(type) ? floatConstant(type, bits) : intConstant(type, bits);
}

/** Evaluation goes on to the end of the expression, so it still needs a number. */
function noValue(width: i32): Int {
  isUndefined = true;
  return fromUnsigned(0, width);
}

function evaluate(type: Type): Int {
  const width = bitsOf(type);
  const code = readWord();
  switch (code) {
    case Code.Integer:
      return fitting(readWord(), width);
    case Code.LongInteger:
      return longInteger(width);
    case Code.Float:
      return floatLiteral(type);
    case Code.SignedMinimum:
      return signedMin(width);
    case Code.Constant:
      return numberInLane(readSlot(), lane);
    case Code.Width: {
      const bits = bitsOf(readLaneType());
      return bits === 0 ? noValue(width) : fitting(bits, width);
    }
    case Code.Binary: {
      const op = readWord();
      const left = evaluate(type);
      const right = evaluate(type);
      return width > WIDEST_FOLD || hasNoValue(op, 0, left, right, width)
        ? noValue(width)
        : applyBinary(op, left, right, width);
    }
    case Code.Compare:
    case Code.Overflows:
      return relation(code) as Int;
    case Code.Count:
      return count(type);
    case Code.Fold:
      return fold(type);
    case Code.ZeroExtend:
    case Code.SignExtend: {
      const from = readLaneType();
      const value = evaluate(from);
      return code === Code.SignExtend ? resizeSigned(value, bitsOf(from), width) : resize(value, bitsOf(from), width);
    }
    case Code.Choice:
      return choice(type);
    case Code.HasFlag: {
      const node = readSlot();
      return ((flagsOf(node) & readWord()) !== 0) as Int;
    }
    case Code.Fact: {
      const fact = readWord();
      const first = readSlot();
      const second = readSlot();
      return ask(fact, first, second, readWord());
    }
    default: {
      const number = laneNumber(code);
      return number < 0 ? noValue(width) : fitting(number, width);
    }
  }
}

/** Negative if it has no value. */
function laneNumber(code: Code): i32 {
  switch (code) {
    case Code.Lane:
      return lane;
    case Code.LaneCount:
      return readLaneCount();
    case Code.LaneIndex:
      return entryOf(readSlot(), 0);
    case Code.MaskEntry: {
      const mask = readSlot();
      const index = evaluate(integerType(32));
      return index < (lanesOf(typeOf(mask)) as Int) ? entryOf(mask, index as i32) : -1;
    }
    case Code.Every:
      return holdsWhereDefined(readLaneCount()) as i32;
    case Code.IsUndefined: {
      const wasUndefined = isUndefined;
      evaluateLane(readLaneType(), lane);
      const answer = isUndefined;
      isUndefined = wasUndefined;
      return answer as i32;
    }
    case Code.NoRepeats:
      return !hasRepeats(readSlot()) as i32;
    case Code.BigEndian:
      return hasTrait(Trait.BigEndian) as i32;
    default:
      return -1;
  }
}

function holdsWhereDefined(lanes: i32): bool {
  const start = currentPlace();
  const outerLane = lane;
  const wasUndefined = isUndefined;
  let isTrue = true;
  for (let index = 0; isTrue && index < lanes; index++) {
    jumpTo(start);
    isTrue = evaluateLane(integerType(1), index) !== 0 || isUndefined;
  }
  lane = outerLane;
  isUndefined = wasUndefined;
  return isTrue;
}

/** Reads one expression. It is read to its end even if it is false. */
export function holdsInEveryLane(lanes: i32): bool {
  const start = currentPlace();
  for (let index = 0; index < lanes; index++) {
    jumpTo(start);
    if (evaluateLane(integerType(1), index) === 0 || isUndefined) return false;
  }
  return true;
}

function fitting(value: i32, width: i32): Int {
  const fits = width >= 32 || (value >= 0 ? value >> width === 0 : value >> (width - 1) === -1);
  return fits ? fromSigned(value, width) : noValue(width);
}

function longInteger(width: i32): Int {
  const leastWidth = readWord();
  const words = readWord();
  let value = fromSigned(readWord(), width);
  for (let index = 1; index < words; index++) {
    value = bitOr(shiftLeft(value, 32, width), fromUnsigned(readWord() as u32, width), width);
  }
  return width >= leastWidth ? value : noValue(width);
}

function floatLiteral(type: Type): Int {
  const low = readWord() as u32 as u64;
  const value = reinterpret<f64>(((readWord() as u64) << 32) | low);
  return fitsExactly(value, kindOf(type)) ? encodeExactly(value, type) : noValue(bitsOf(type));
}

function relation(code: Code): bool {
  const operator = readWord();
  const type = readLaneType();
  const left = evaluate(type);
  const right = evaluate(type);
  const width = bitsOf(type);
  if (code === Code.Compare) return holds(operator, left, right, width);
  if (width > WIDEST_FOLD) return noValue(1) !== 0;
  const op = baseOpOf(operator);
  return isSignedOp(operator) ? overflowsSigned(op, left, right, width) : overflowsUnsigned(op, left, right, width);
}

function count(type: Type): Int {
  const op = readWord();
  const value = evaluate(type);
  const width = bitsOf(type);
  if (op === Op.Ctpop) return fromUnsigned(countOnes(value, width), width);
  return fromUnsigned(op === Op.Ctlz ? leadingZeros(value, width) : trailingZeros(value, width), width);
}

function choice(type: Type): Int {
  const isTrue = evaluate(integerType(1)) !== 0;
  if (!isTrue) skipWords(readWord());
  readWord();
  const value = evaluate(type);
  if (isTrue) skipWords(readWord());
  return value;
}

/** The rarer operations go to the constant folder, in a row that belongs to no block. */
function fold(type: Type): Int {
  const op = readWord();
  const predicate = readWord();
  const operands = new Array<Node>(readWord());
  for (let index = 0; index < operands.length; index++) {
    const operandType = readLaneType();
    operands[index] = numberConstant(operandType, evaluate(operandType));
  }
  const row = allocateNode(operands.length);
  setField(row, NodeField.Op, op);
  setField(row, NodeField.Type, type);
  setField(row, NodeField.A, predicate);
  for (let index = 0; index < operands.length; index++) {
    setUseField(useAt(row, index), OperandField.Value, operands[index]);
  }
  const result = foldConstant(row);
  releaseNode(row);
  const isNumber = opOf(result) === Op.Int || (opOf(result) === Op.Float && !isNaNBits(intOf(result), type));
  return isNumber ? intOf(result) : noValue(bitsOf(type));
}
