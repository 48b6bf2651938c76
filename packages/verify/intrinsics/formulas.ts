// The target intrinsics, each lane as a formula in plain operations. The interpreter and the prover both evaluate these.
import { MachineOp, Op, Predicate, type TargetIntrinsic } from "@dagfold/ir";

export type Formula = { bits: number; isFloat?: boolean } & (
  | { kind: "lane"; operand: number; lane: number }
  | { kind: "number"; value: bigint }
  | { kind: "operation"; op: Op; operands: Formula[]; predicate?: Predicate }
);

const BLOCK_BITS = 128;

function number(value: bigint | number, bits: number): Formula {
  return { kind: "number", value: BigInt.asUintN(bits, BigInt(value)), bits };
}

function apply(op: Op, left: Formula, right: Formula | bigint | number): Formula {
  const operands = [left, typeof right === "object" ? right : number(right, left.bits)];
  return { kind: "operation", op, operands, bits: left.bits };
}

function cast(op: Op, value: Formula, bits: number): Formula {
  return { kind: "operation", op, operands: [value], bits };
}

/** At twice the width, nothing that is done to a lane here overflows. */
function widen(value: Formula, isUnsigned: boolean | number): Formula {
  return cast(isUnsigned ? Op.ZExt : Op.SExt, value, 2 * value.bits);
}

/** `value` is signed. */
function saturate(value: Formula, bits: number, isUnsigned: boolean | number): Formula {
  const count = 1n << BigInt(bits);
  const least = isUnsigned ? 0n : -count / 2n;
  return cast(Op.Trunc, apply(Op.SMin, apply(Op.SMax, value, least), least + count - 1n), bits);
}

function shiftRight(value: Formula, shift: number, rounds: boolean | number): Formula {
  return apply(Op.AShr, rounds ? apply(Op.Add, value, 1n << BigInt(shift - 1)) : value, shift);
}

function ifCompares(predicate: Predicate, left: Formula, right: number, arms: Formula[]): Formula {
  const operands = [left, number(right, left.bits)];
  const condition: Formula = { kind: "operation", op: Op.ICmp, predicate, operands, bits: 1 };
  return { kind: "operation", op: Op.Select, operands: [condition, ...arms], bits: arms[0].bits };
}

/** `immediates` are the values of the constant operands, in their order. */
export function laneFormula({ op, laneBits }: TargetIntrinsic, lane: number, immediates: number[]): Formula {
  const [bits, ...operandBits] = laneBits;
  const read = (operand: number, at = lane): Formula => ({
    kind: "lane",
    operand,
    lane: at,
    bits: operandBits[operand],
  });
  const blockLanes = BLOCK_BITS / bits;
  const blockStart = lane - (lane % blockLanes);
  // A pack or a horizontal sum fills the first half of a block from one operand, and the second from the other.
  const side = Math.floor(((lane - blockStart) * 2) / blockLanes);
  const place = lane % (blockLanes / 2);
  const product = (at: number, isLeftUnsigned: boolean | number, isRightUnsigned: boolean | number): Formula =>
    apply(Op.Mul, widen(read(0, at), isLeftUnsigned), widen(read(1, at), isRightUnsigned));
  const narrow = ([shift, saturates, rounds, toUnsigned, fromUnsigned, top]: number[]): Formula => {
    if (lane % 2 !== top) return read(0);
    const shifted = shiftRight(widen(read(1, lane >> 1), fromUnsigned), shift, rounds);
    return saturates ? saturate(shifted, bits, toUnsigned) : cast(Op.Trunc, shifted, bits);
  };
  const insert = (shift: Op): Formula => {
    const moved = (value: Formula): Formula => cast(Op.Trunc, apply(shift, widen(value, true), immediates[0]), bits);
    return apply(Op.Or, moved(read(1)), apply(Op.And, read(0), apply(Op.Xor, moved(number(-1, bits)), -1)));
  };
  switch (op) {
    case MachineOp.PackSigned:
    case MachineOp.PackUnsigned:
      return saturate(read(side, blockStart / 2 + place), bits, op === MachineOp.PackUnsigned);
    case MachineOp.MultiplyAddWords:
      return apply(Op.Add, product(2 * lane, false, false), product(2 * lane + 1, false, false));
    case MachineOp.MultiplyAddBytes:
      return apply(Op.SAddSat, product(2 * lane, true, false), product(2 * lane + 1, true, false));
    case MachineOp.AddAdjacent:
      return apply(Op.Add, read(side, blockStart + 2 * place), read(side, blockStart + 2 * place + 1));
    case MachineOp.ShuffleBytes: {
      const index = apply(Op.And, read(1), blockLanes - 1);
      let picked = read(0, blockStart);
      for (let at = 1; at < blockLanes; at++)
        picked = ifCompares(Predicate.Eq, index, at, [read(0, blockStart + at), picked]);
      return ifCompares(Predicate.Slt, read(1), 0, [number(0, bits), picked]);
    }
    case MachineOp.NarrowShifted:
      return narrow(immediates);
    case MachineOp.NarrowSaturated:
      return narrow([0, 1, 0, ...immediates]);
    case MachineOp.ShiftLeftInsert:
      return insert(Op.Shl);
    case MachineOp.ShiftRightInsert:
      return insert(Op.LShr);
    case MachineOp.ShiftLeftSaturated:
      return saturate(apply(Op.Shl, widen(read(0), false), immediates[0]), bits, true);
    case MachineOp.ShiftRightRounded:
      return cast(Op.Trunc, shiftRight(widen(read(0), immediates[1]), immediates[0], true), bits);
    case MachineOp.MultiplyLong:
      return product(2 * lane + immediates[1], immediates[0], immediates[0]);
    case MachineOp.ConvertNearest: {
      const rounded = { ...cast(Op.RoundEven, { ...read(1), isFloat: true }, bits), isFloat: true };
      return cast(immediates[0] ? Op.FPToUISat : Op.FPToSISat, rounded, bits);
    }
  }
}
