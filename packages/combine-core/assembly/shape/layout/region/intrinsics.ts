// The terms of the target intrinsics, so that code which is written with them can be laid out anew.
import { MachineOp, TARGET_INTRINSICS } from "../../../../../ir/model/target_intrinsics.ts";
import { intOf } from "../../../graph/constants.ts";
import { detailOf, operand, operandCount, typeOf, widthOf } from "../../../graph/nodes.ts";
import { lanesOf } from "../../../graph/types.ts";
import { Node } from "../../../ir.ts";
import {
  add,
  bitwise,
  clamp,
  constant,
  field,
  greatestOf,
  leastOf,
  multiply,
  ones,
  signed,
  unsigned,
  wrap,
} from "../terms/arithmetic.ts";
import { Bundle, holes } from "../terms/bundle.ts";
import { HOLE, Kind, NONE, Term } from "../terms/term.ts";

function saturate(x: Term, bits: i32, isSigned: bool): Term {
  return clamp(x, leastOf(bits, isSigned), greatestOf(bits, isSigned));
}

function shiftRight(x: Term, shift: i32, rounds: bool): Term {
  return field(rounds ? add(x, constant(ones(shift - 1) + 1)) : x, shift);
}

/** Counted from the last operand. */
function immediate(node: Node, fromEnd: i32): i32 {
  return intOf(operand(node, operandCount(node) - 1 - fromEnd)) as i32;
}

function product(x: Term, y: Term, bits: i32, isLeftSigned: bool, isRightSigned: bool): Term {
  return multiply(wrap(x, bits, isLeftSigned), wrap(y, bits, isRightSigned));
}

/** `NONE` if no term can say it. */
function laneTerm(node: Node, lane: i32, x: Bundle, y: Bundle): Term {
  const op = TARGET_INTRINSICS[detailOf(node)].op;
  const bits = widthOf(node);
  const half = bits >> 1;
  const blockLanes = 128 / bits;
  const blockStart = lane & -blockLanes;
  const side = lane - blockStart < blockLanes >> 1 ? x : y;
  const place = lane & ((blockLanes >> 1) - 1);
  switch (op) {
    case MachineOp.PackSigned:
    case MachineOp.PackUnsigned:
      return saturate(signed(side[(blockStart >> 1) + place], 2 * bits), bits, op === MachineOp.PackSigned);
    case MachineOp.MultiplyAddWords:
    case MachineOp.MultiplyAddBytes: {
      const isWords = op === MachineOp.MultiplyAddWords;
      const even = product(x[2 * lane], y[2 * lane], half, isWords, true);
      const sum = add(even, product(x[2 * lane + 1], y[2 * lane + 1], half, isWords, true));
      return isWords ? sum : saturate(sum, bits, true);
    }
    case MachineOp.AddAdjacent:
      return add(side[blockStart + 2 * place], side[blockStart + 2 * place + 1]);
    case MachineOp.ShuffleBytes: {
      if (y[lane].kind !== Kind.Constant) return y[lane] === HOLE ? HOLE : NONE;
      const index = y[lane].immediate as i32;
      return (index & 0x80) !== 0 ? constant(0) : x[blockStart + (index & 15)];
    }
    case MachineOp.NarrowShifted:
    case MachineOp.NarrowSaturated: {
      if ((lane & 1) !== immediate(node, 0)) return x[lane];
      const wide = wrap(y[lane >> 1], 2 * bits, immediate(node, 1) === 0);
      const shifts = op === MachineOp.NarrowShifted;
      const value = shifts ? shiftRight(wide, immediate(node, 5), immediate(node, 3) !== 0) : wide;
      return shifts && immediate(node, 4) === 0 ? value : saturate(value, bits, immediate(node, 2) === 0);
    }
    case MachineOp.ShiftLeftInsert:
      return bitwise(Kind.Or, unsigned(x[lane], immediate(node, 0)), field(y[lane], -immediate(node, 0)));
    case MachineOp.ShiftRightInsert: {
      const inserted = ones(bits - immediate(node, 0));
      return bitwise(Kind.Or, field(x[lane], 0, ~inserted), field(y[lane], immediate(node, 0), inserted));
    }
    case MachineOp.ShiftLeftSaturated:
      return saturate(field(signed(x[lane], bits), -immediate(node, 0)), bits, false);
    case MachineOp.ShiftRightRounded:
      return shiftRight(wrap(x[lane], bits, immediate(node, 0) === 0), immediate(node, 1), true);
    case MachineOp.MultiplyLong: {
      const from = 2 * lane + immediate(node, 0);
      return product(x[from], y[from], half, immediate(node, 1) === 0, immediate(node, 1) === 0);
    }
    default:
      return NONE;
  }
}

/** `x` and `y` are the lanes of the vector operands. */
export function liftIntrinsic(node: Node, x: Bundle, y: Bundle): Bundle | null {
  const lanes = holes(lanesOf(typeOf(node)));
  for (let lane = 0; lane < lanes.length; lane++) {
    const term = laneTerm(node, lane, x, y);
    if (term === NONE) return null;
    lanes[lane] = term;
  }
  return lanes;
}
