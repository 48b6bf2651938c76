// What holds for the whole of the current function.
import { current } from "../../../ir/assembly/model/function.ts";
import { Flag, isCastOp, Op, Since, Trait } from "../ir.ts";

export { current };

export function hasTrait(trait: Trait): bool {
  return (current.traits & trait) !== 0;
}

/** Whether floating point has its default meaning here. */
export function hasPlainFloats(): bool {
  return !hasTrait(Trait.StrictFloat | Trait.FlushesDenormals);
}

export function dialectHas(feature: Since): bool {
  return current.dialect >= feature;
}

function flagsSince(feature: Since, flags: i32): i32 {
  return dialectHas(feature) ? flags : 0;
}

/** Those of `flags` that the opcode takes and the dialect can spell. */
export function writableFlags(op: Op, flags: i32): i32 {
  const wraps = Flag.NoUnsignedWrap | Flag.NoSignedWrap;
  switch (op) {
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Shl:
      return flags & wraps;
    case Op.UDiv:
    case Op.SDiv:
    case Op.LShr:
    case Op.AShr:
      return flags & Flag.Exact;
    case Op.Or:
      return flags & flagsSince(Since.Disjoint, Flag.Disjoint);
    case Op.ZExt:
      return flags & flagsSince(Since.NonNegative, Flag.NonNegative);
    case Op.UIToFP:
      return flags & flagsSince(Since.FloatNonNegative, Flag.NonNegative);
    case Op.Trunc:
      return flags & flagsSince(Since.TruncFlags, wraps);
    case Op.ICmp:
      return flags & flagsSince(Since.SameSign, Flag.SameSign);
    case Op.FPTrunc:
    case Op.FPExt:
      return flags & flagsSince(Since.CastFastMath, Flag.FastMath);
    case Op.GetElementPtr: {
      const inBounds = (flags & Flag.InBounds) !== 0 ? Flag.InBounds | Flag.NoSignedWrap : 0;
      return inBounds | (flags & flagsSince(Since.GepFlags, wraps));
    }
    default:
      return isCastOp(op) ? 0 : flags & Flag.FastMath;
  }
}

/** Whether the dialect has the opcode. */
export function dialectHasOp(op: Op): bool {
  return (op !== Op.UCmp && op !== Op.SCmp) || dialectHas(Since.ThreeWayCompare);
}
