// The intrinsics of x86 and MVE that are read as `Op.TargetIntrinsic`. TypeScript and AssemblyScript both compile this file.

/** What an intrinsic computes, whatever its types. A block is 128 bits. `x` and `y` are the vector operands. */
export enum MachineOp {
  /** In each block, the lanes of `x` and then of `y`, read as signed and saturated to half their width. */
  PackSigned,
  PackUnsigned,
  /** Sums of adjacent products of signed lanes. */
  MultiplyAddWords,
  /** Sums of adjacent products of unsigned `x` and signed `y`, saturated. */
  MultiplyAddBytes,
  /** In each block, the sums of adjacent lanes of `x` and then of `y`. */
  AddAdjacent,
  /** The byte of its block in `x` that each byte of `y` names, or 0 where that is negative. */
  ShuffleBytes,
  /**
   * `x`, with its bottom or top lanes replaced by those of `y`, shifted right and narrowed.
   * Immediates: the shift, and whether it saturates, rounds, has an unsigned result, has an unsigned source, writes the top.
   */
  NarrowShifted,
  /** The same without a shift, always saturating. Immediates: the last three of `NarrowShifted`. */
  NarrowSaturated,
  /** `y` shifted by the immediate, and the bits of `x` where that leaves room. */
  ShiftLeftInsert,
  ShiftRightInsert,
  /** Signed `x`, shifted left by the immediate and saturated as unsigned. */
  ShiftLeftSaturated,
  /** Immediates: the shift, and whether `x` is unsigned. */
  ShiftRightRounded,
  /** The full products of the bottom or top lanes. Immediates: whether they are unsigned, and the top ones. */
  MultiplyLong,
  /** The nearest integer, ties to even, saturated; 0 for a NaN. The immediate comes first: whether it is unsigned. */
  ConvertNearest,
}

/** Stands for an `i32` constant among the widths of operands. */
export const IMMEDIATE = 0;

/** Each has existed, under this name, since before LLVM 14. */
export class TargetIntrinsic {
  /** Without `llvm.`. */
  name: string = "";
  op: MachineOp = MachineOp.PackSigned;
  /** The size of each vector. */
  vectorBits: number = 0;
  /** The width of a lane of the result, and then of each operand. Only `ConvertNearest` takes floats. */
  laneBits: number[] = [];
}

export const TARGET_INTRINSICS: TargetIntrinsic[] = [];

function define(name: string, op: MachineOp, vectorBits: number, laneBits: number[]): void {
  TARGET_INTRINSICS.push({ name, op, vectorBits, laneBits });
}

/** `names` are those for 128, 256 and 512 bits. */
function defineX86(names: string, op: MachineOp, resultBits: number, operandBits: number): void {
  const list = names.split(" ");
  for (let size = 0; size < list.length; size++) {
    define(`x86.${list[size]}`, op, 128 * 2 ** size, [resultBits, operandBits, operandBits]);
  }
}

defineX86("sse2.packsswb.128 avx2.packsswb avx512.packsswb.512", MachineOp.PackSigned, 8, 16);
defineX86("sse2.packssdw.128 avx2.packssdw avx512.packssdw.512", MachineOp.PackSigned, 16, 32);
defineX86("sse2.packuswb.128 avx2.packuswb avx512.packuswb.512", MachineOp.PackUnsigned, 8, 16);
defineX86("sse41.packusdw avx2.packusdw avx512.packusdw.512", MachineOp.PackUnsigned, 16, 32);
defineX86("sse2.pmadd.wd avx2.pmadd.wd avx512.pmaddw.d.512", MachineOp.MultiplyAddWords, 32, 16);
defineX86("ssse3.pmadd.ub.sw.128 avx2.pmadd.ub.sw avx512.pmaddubs.w.512", MachineOp.MultiplyAddBytes, 16, 8);
defineX86("ssse3.phadd.w.128 avx2.phadd.w", MachineOp.AddAdjacent, 16, 16);
defineX86("ssse3.phadd.d.128 avx2.phadd.d", MachineOp.AddAdjacent, 32, 32);
defineX86("ssse3.pshuf.b.128 avx2.pshuf.b avx512.pshuf.b.512", MachineOp.ShuffleBytes, 8, 8);

const MVE_TYPES: string[] = [".v16i8", ".v8i16", ".v4i32"];

function defineMve(name: string, op: MachineOp, vectors: number[], immediates: number): void {
  for (let count = 0; count < immediates; count++) vectors.push(IMMEDIATE);
  define(`arm.mve.${name}`, op, 128, vectors);
}

for (let size = 0; size < MVE_TYPES.length; size++) {
  const type = MVE_TYPES[size];
  const bits = 8 << size;
  defineMve(`vsli${type}`, MachineOp.ShiftLeftInsert, [bits, bits, bits], 1);
  defineMve(`vsri${type}`, MachineOp.ShiftRightInsert, [bits, bits, bits], 1);
  defineMve(`vqshlu.imm${type}`, MachineOp.ShiftLeftSaturated, [bits, bits], 1);
  defineMve(`vrshr.imm${type}`, MachineOp.ShiftRightRounded, [bits, bits], 2);
  if (size === 0) continue;
  const narrow = MVE_TYPES[size - 1];
  const half = bits >> 1;
  defineMve(`vshrn${narrow}${type}`, MachineOp.NarrowShifted, [half, half, bits], 6);
  defineMve(`vqmovn${narrow}${type}`, MachineOp.NarrowSaturated, [half, half, bits], 3);
  defineMve(`vmull${type}${narrow}`, MachineOp.MultiplyLong, [bits, half, half], 2);
}
define("arm.mve.vcvtn.v4i32.v4f32", MachineOp.ConvertNearest, 128, [32, IMMEDIATE, 32]);
