// The shifts and adds into which the code generator turns a multiply by a constant.
import { Multiply, Parameter } from "../../../target/vocabulary.ts";
import { smallConstant } from "../../graph/constants.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { parameter } from "../description.ts";
import { virtualNode, virtualShift } from "./virtual.ts";

let block: Node = 0;

function has(family: Multiply): bool {
  return (parameter(Parameter.Multiplies) & family) !== 0;
}

function isPower(value: u64): bool {
  return popcnt(value) === 1;
}

function log2(value: u64): i32 {
  return ctz(value) as i32;
}

function shift(value: Node, amount: i32): Node {
  return value === 0 ? 0 : virtualShift(block, value, amount);
}

function shiftAdd(shifted: Node, amount: i32, addend: Node): Node {
  return virtualNode(block, Op.Add, typeOf(addend), shift(shifted, amount), addend);
}

function subtract(left: Node, right: Node): Node {
  return virtualNode(block, Op.Sub, typeOf(left), left, right);
}

function negate(value: Node): Node {
  return subtract(smallConstant(typeOf(value), 0), value);
}

/** Whether one shift-add multiplies by `factor`. */
function isOneStep(factor: u64): bool {
  return factor > 2 && isPower(factor - 1) && log2(factor - 1) <= parameter(Parameter.LargestAddShift);
}

function oneStep(value: Node, factor: u64): Node {
  return shiftAdd(value, log2(factor - 1), value);
}

/** Two shift-adds in a row, or 0. */
function productOfSteps(value: Node, factor: u64): Node {
  for (let amount = min(3, parameter(Parameter.LargestAddShift)); amount > 0; amount--) {
    const step = ((1 as u64) << amount) + 1;
    if (factor % step === 0 && isOneStep(factor / step)) return oneStep(oneStep(value, factor / step), step);
  }
  return 0;
}

function inTwoSteps(value: Node, factor: u64): Node {
  const largest = parameter(Parameter.LargestAddShift);
  const zeros = log2(factor);
  const odd = factor >> zeros;
  const product = productOfSteps(value, odd);
  if (product !== 0) return shift(product, zeros);
  const inner = log2(odd - 1);
  if ((inner <= largest || zeros === 0) && isOneStep((odd - 1) >> inner)) {
    return shift(shiftAdd(oneStep(value, (odd - 1) >> inner), inner, value), zeros);
  }
  if (zeros > 0 && zeros <= largest && isPower(odd - 1)) return shiftAdd(value, zeros, shift(value, zeros + inner));
  for (let amount = 1; amount <= largest; amount++) {
    const step = ((1 as u64) << amount) + 1;
    if (isPower(factor - step)) return shiftAdd(value, log2(factor - step), oneStep(value, step));
    if (isPower(factor + step)) return subtract(shift(value, log2(factor + step)), oneStep(value, step));
  }
  return 0;
}

function expand(value: Node, factor: u64): Node {
  if (has(Multiply.NextToPower)) {
    if (isPower(factor - 1)) return oneStep(value, factor);
    if (isPower(factor + 1)) return subtract(shift(value, log2(factor + 1)), value);
    if (isPower(1 - factor)) return subtract(value, shift(value, log2(1 - factor)));
    if (isPower(~factor)) return negate(oneStep(value, 0 - factor));
  }
  const zeros = log2(factor);
  if (has(Multiply.OneShiftAdd) && isOneStep(factor >> zeros)) return shift(oneStep(value, factor >> zeros), zeros);
  const product = has(Multiply.TwoShiftAdds) ? inTwoSteps(value, factor) : 0;
  if (product !== 0 || !has(Multiply.TwoPowers)) return product;
  const lowest = (1 as u64) << zeros;
  if (isPower(factor - lowest)) return shiftAdd(value, log2(factor - lowest), shift(value, zeros));
  return isPower(factor + lowest) ? subtract(shift(value, log2(factor + lowest)), shift(value, zeros)) : 0;
}

/** Virtual nodes in `place` for `value * factor`, or 0 if it stays a multiply. The value is at most 64 bits wide. */
function expandMultiply(place: Node, value: Node, factor: i64): Node {
  block = place;
  if (factor === 0) return smallConstant(typeOf(value), 0);
  if (isPower(factor)) return shift(value, log2(factor));
  if (isPower(-factor)) return negate(shift(value, log2(factor)));
  if (isVector(typeOf(value)) || widthOf(value) > parameter(Parameter.RegisterBits)) return 0;
  return expand(value, factor);
}

/** `value * factor` as the code generator computes it in `place`. */
export function virtualMultiply(place: Node, value: Node, factor: i64): Node {
  const type = typeOf(value);
  const expanded = expandMultiply(place, value, signExtend64(factor, widthOf(value)));
  return expanded !== 0 ? expanded : virtualNode(place, Op.Mul, type, value, smallConstant(type, factor));
}
