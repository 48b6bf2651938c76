// The shifts and adds into which the code generator turns a multiply by a constant.
import { Multiply, Parameter } from "../../../target/vocabulary.ts";
import { smallConstant } from "../../graph/constants.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { parameter } from "../description.ts";
import { virtualNode, virtualShift } from "./virtual.ts";

function has(family: Multiply): bool {
  return (parameter(Parameter.Multiplies) & family) !== 0;
}

function isPower(value: u64): bool {
  return popcnt(value) === 1;
}

function log2(value: u64): i32 {
  return ctz(value) as i32;
}

/** Makes the virtual nodes of a multiply, in the block that it is in. */
class Expansion {
  constructor(private block: Node) {}

  private shift(value: Node, amount: i32): Node {
    return value === 0 ? 0 : virtualShift(this.block, value, amount);
  }

  private shiftAdd(shifted: Node, amount: i32, addend: Node): Node {
    return virtualNode(this.block, Op.Add, typeOf(addend), this.shift(shifted, amount), addend);
  }

  private subtract(left: Node, right: Node): Node {
    return virtualNode(this.block, Op.Sub, typeOf(left), left, right);
  }

  private negate(value: Node): Node {
    return this.subtract(smallConstant(typeOf(value), 0), value);
  }

  private oneStep(value: Node, factor: u64): Node {
    return this.shiftAdd(value, log2(factor - 1), value);
  }

  /** Two shift-adds in a row, or 0. */
  private productOfSteps(value: Node, factor: u64): Node {
    for (let amount = min(3, parameter(Parameter.LargestAddShift)); amount > 0; amount--) {
      const step = ((1 as u64) << amount) + 1;
      if (factor % step === 0 && isOneStep(factor / step))
        return this.oneStep(this.oneStep(value, factor / step), step);
    }
    return 0;
  }

  private inTwoSteps(value: Node, factor: u64): Node {
    const largest = parameter(Parameter.LargestAddShift);
    const zeros = log2(factor);
    const odd = factor >> zeros;
    const product = this.productOfSteps(value, odd);
    if (product !== 0) return this.shift(product, zeros);
    const inner = log2(odd - 1);
    if ((inner <= largest || zeros === 0) && isOneStep((odd - 1) >> inner)) {
      return this.shift(this.shiftAdd(this.oneStep(value, (odd - 1) >> inner), inner, value), zeros);
    }
    if (zeros > 0 && zeros <= largest && isPower(odd - 1))
      return this.shiftAdd(value, zeros, this.shift(value, zeros + inner));
    for (let amount = 1; amount <= largest; amount++) {
      const step = ((1 as u64) << amount) + 1;
      if (isPower(factor - step)) return this.shiftAdd(value, log2(factor - step), this.oneStep(value, step));
      if (isPower(factor + step))
        return this.subtract(this.shift(value, log2(factor + step)), this.oneStep(value, step));
    }
    return 0;
  }

  private expand(value: Node, factor: u64): Node {
    if (has(Multiply.NextToPower)) {
      if (isPower(factor - 1)) return this.oneStep(value, factor);
      if (isPower(factor + 1)) return this.subtract(this.shift(value, log2(factor + 1)), value);
      if (isPower(1 - factor)) return this.subtract(value, this.shift(value, log2(1 - factor)));
      if (isPower(~factor)) return this.negate(this.oneStep(value, 0 - factor));
    }
    const zeros = log2(factor);
    if (has(Multiply.OneShiftAdd) && isOneStep(factor >> zeros))
      return this.shift(this.oneStep(value, factor >> zeros), zeros);
    const product = has(Multiply.TwoShiftAdds) ? this.inTwoSteps(value, factor) : 0;
    if (product !== 0 || !has(Multiply.TwoPowers)) return product;
    const lowest = (1 as u64) << zeros;
    if (isPower(factor - lowest)) return this.shiftAdd(value, log2(factor - lowest), this.shift(value, zeros));
    return isPower(factor + lowest)
      ? this.subtract(this.shift(value, log2(factor + lowest)), this.shift(value, zeros))
      : 0;
  }

  /** Virtual nodes for `value * factor`, or 0 if it stays a multiply. The value is at most 64 bits wide. */
  expandMultiply(value: Node, factor: i64): Node {
    if (factor === 0) return smallConstant(typeOf(value), 0);
    if (isPower(factor)) return this.shift(value, log2(factor));
    if (isPower(-factor)) return this.negate(this.shift(value, log2(factor)));
    if (isVector(typeOf(value)) || widthOf(value) > parameter(Parameter.RegisterBits)) return 0;
    return this.expand(value, factor);
  }
}

/** Whether one shift-add multiplies by `factor`. */
function isOneStep(factor: u64): bool {
  return factor > 2 && isPower(factor - 1) && log2(factor - 1) <= parameter(Parameter.LargestAddShift);
}

/** `value * factor` as the code generator computes it in `place`. */
export function virtualMultiply(place: Node, value: Node, factor: i64): Node {
  const type = typeOf(value);
  const expanded = new Expansion(place).expandMultiply(value, signExtend64(factor, widthOf(value)));
  return expanded !== 0 ? expanded : virtualNode(place, Op.Mul, type, value, smallConstant(type, factor));
}
