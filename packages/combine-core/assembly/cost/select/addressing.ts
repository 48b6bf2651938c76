// Folds as much of a scalar address into a load or store as the target's addressing modes allow.
import { Parameter } from "../../../target/vocabulary.ts";
import { smallConstant } from "../../graph/constants.ts";
import { blockOf, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { Node, Op } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { parameter } from "../description.ts";
import { lowered } from "./lower.ts";
import { address, Operand, register } from "./steps.ts";
import { virtualNode } from "./virtual.ts";

const MOST_OFFSETS = 4;

function isDisplacement(offset: i64): bool {
  return offset >= parameter(Parameter.LeastDisplacement) && offset <= parameter(Parameter.GreatestDisplacement);
}

function indexedAddress(sum: Node, displacement: i32): Operand {
  let index = operand(sum, 1);
  let scale = 1;
  const shifted = lowered(index);
  if (opOf(shifted) === Op.Shl && isNumber(operand(shifted, 1))) {
    const amount = signedNumberOf(operand(shifted, 1));
    if ((amount as u64) < 31 && ((parameter(Parameter.IndexScales) >> (amount as i32)) & 1) !== 0) {
      index = operand(shifted, 0);
      scale = 1 << (amount as i32);
    }
  }
  return address(register(operand(sum, 0)), register(index), scale, displacement);
}

/** The low bits of an offset that is too large still go into the access. */
function farAddress(sum: Node, offset: i64): Operand {
  const low = signExtend64(offset, parameter(Parameter.ImmediateBits));
  const high = smallConstant(typeOf(sum), offset - low);
  return address(register(virtualNode(blockOf(sum), Op.Add, typeOf(sum), operand(sum, 0), high)), 0, 1, low as i32);
}

/** The code generator copies an address into the block of each access, so this looks across blocks. */
export function addressOperand(pointer: Node): Operand {
  let base = pointer;
  let displacement: i64 = 0;
  for (let count = 0; count < MOST_OFFSETS; count++) {
    const sum = lowered(base);
    if (opOf(sum) !== Op.Add) break;
    if (!isNumber(operand(sum, 1))) {
      const canIndex = displacement === 0 || parameter(Parameter.IndexWithDisplacement) !== 0;
      if (canIndex && parameter(Parameter.IndexScales) !== 0) return indexedAddress(sum, displacement as i32);
      break;
    }
    const total = displacement + signedNumberOf(operand(sum, 1));
    if (!isDisplacement(total)) {
      if (parameter(Parameter.ImmediateBits) !== 0) return farAddress(sum, total);
      break;
    }
    displacement = total;
    base = operand(sum, 0);
  }
  return address(register(base), 0, 1, displacement as i32);
}
