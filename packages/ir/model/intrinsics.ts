// TypeScript and AssemblyScript both compile this file.
import { Op } from "./opcodes.ts";

/** An intrinsic that has its own opcode. */
export class Intrinsic {
  /** Without `llvm.` and the type suffixes. */
  name: string = "";
  /**
   * The result's type and then each argument's, one letter each. `T` is the overloaded type and `U` a second one of the
   * same shape; `e` is one lane of T, `m` its mask, `p` a pointer, `P` a vector of pointers as long as T, `n` any scalar
   * integer, `b` and `w` a constant `i1` and `i32`, and `v` void. `O`, `F` and `D` are the pairs `{T, m}`, `{T, U}`, `{T, T}`.
   */
  signature: string = "";
  /** The lanes of T and then of U: `i`nteger, `f`loat, `p`ointer or `a`ny. A capital asks for a vector. */
  lanes: string = "";
  /** The letters of the types in the name's suffix. */
  suffix: string = "";
}

/** Names, signature, lanes and suffix, in the order of `Op` from `Op.UMin`. */
const GROUPS: string[][] = [
  ["umin umax smin smax uadd.sat sadd.sat usub.sat ssub.sat ushl.sat sshl.sat", "TTT", "i", "T"],
  ["abs ctlz cttz", "TTb", "i", "T"],
  ["ctpop bswap bitreverse", "TT", "i", "T"],
  ["fshl fshr", "TTTT", "i", "T"],
  ["ucmp scmp", "UTT", "ii", "UT"],
  ["smul.fix umul.fix smul.fix.sat umul.fix.sat", "TTTw", "i", "T"],
  ["ptrmask", "TTU", "pi", "TU"],
  ["fabs", "TT", "f", "T"],
  ["copysign minnum maxnum minimum maximum minimumnum maximumnum", "TTT", "f", "T"],
  ["sqrt", "TT", "f", "T"],
  ["fma fmuladd", "TTTT", "f", "T"],
  ["floor ceil trunc rint nearbyint round roundeven canonicalize sin cos tan asin acos atan", "TT", "f", "T"],
  ["atan2", "TTT", "f", "T"],
  ["sinh cosh tanh exp exp2 exp10 log log2 log10", "TT", "f", "T"],
  ["pow", "TTT", "f", "T"],
  ["powi", "TTn", "f", "Tn"],
  ["is.fpclass", "mTw", "f", "T"],
  ["ldexp", "TTU", "fi", "TU"],
  ["lrint llrint lround llround fptoui.sat fptosi.sat", "UT", "fi", "UT"],
  ["uadd.with.overflow sadd.with.overflow usub.with.overflow ssub.with.overflow", "OTT", "i", "T"],
  ["umul.with.overflow smul.with.overflow", "OTT", "i", "T"],
  ["frexp", "FT", "fi", "TU"],
  ["modf sincos sincospi", "DT", "f", "T"],
  ["vector.reduce.add vector.reduce.mul vector.reduce.and vector.reduce.or vector.reduce.xor", "eT", "I", "T"],
  ["vector.reduce.umin vector.reduce.umax vector.reduce.smin vector.reduce.smax", "eT", "I", "T"],
  ["vector.reduce.fadd vector.reduce.fmul", "eeT", "F", "T"],
  ["vector.reduce.fmin vector.reduce.fmax", "eT", "F", "T"],
  ["vector.reverse", "TT", "A", "T"],
  ["assume", "vm", "", ""],
  ["masked.load", "TpmT", "A", "Tp"],
  ["masked.gather", "TPmT", "A", "TP"],
  ["masked.store", "vTpm", "A", "Tp"],
  ["masked.scatter", "vTPm", "A", "TP"],
];

const INTRINSICS: Intrinsic[] = [];
for (let index = 0; index < GROUPS.length; index++) {
  const group = GROUPS[index];
  const names = group[0].split(" ");
  for (let at = 0; at < names.length; at++) {
    INTRINSICS.push({ name: names[at], signature: group[1], lanes: group[2], suffix: group[3] });
  }
}

/** `op` must satisfy `isIntrinsicOp`. */
export function intrinsicOf(op: Op): Intrinsic {
  return INTRINSICS[op - Op.UMin];
}

export function isMaskedOp(op: Op): boolean {
  return op >= Op.MaskedLoad && op <= Op.MaskedScatter;
}

/** Which argument of a masked intrinsic is the address. Before LLVM 22, the alignment follows it. */
export enum MaskedAddress {
  OfLoad,
  OfStore,
}

export function maskedAddressIndex(op: Op): MaskedAddress {
  return op <= Op.MaskedGather ? MaskedAddress.OfLoad : MaskedAddress.OfStore;
}
