// The flags that the model gives a meaning, by opcode.
import { type Body, Flag, isFloatBinaryOp, isIntrinsicOp, Op, opName } from "@dagfold/ir";
import { applyFastMath, REWRITE_FLAGS } from "../semantics/float.ts";
import { type Lane, type LaneType, NotModelled } from "../semantics/lane.ts";
import { xor } from "../smt/logic.ts";
import { type Term, truth, variable } from "../smt/term.ts";
import type { Frame } from "./frame.ts";
import { derive, type Value } from "./value.ts";

export const WRAP_FLAGS = Flag.NoSignedWrap | Flag.NoUnsignedWrap;
export const REWRITE_MASK = REWRITE_FLAGS.reduce((union, flag) => union | flag, 0);

const MODELLED: [flags: number, ops: Op[]][] = [
  [WRAP_FLAGS, [Op.Add, Op.Sub, Op.Mul, Op.Shl, Op.Trunc]],
  [WRAP_FLAGS | Flag.InBounds, [Op.GetElementPtr]],
  [Flag.Exact, [Op.UDiv, Op.SDiv, Op.LShr, Op.AShr]],
  [Flag.Disjoint, [Op.Or]],
  [Flag.NonNegative, [Op.ZExt, Op.UIToFP]],
  [Flag.SameSign, [Op.ICmp]],
  [Flag.FastMath, [Op.FNeg, Op.FCmp, Op.FPExt, Op.FPTrunc, Op.Select, Op.Phi, Op.Call]],
];

export function requireModelledFlags(body: Body, node: number): void {
  const op = body.op(node);
  const listed = MODELLED.find(([, ops]) => ops.includes(op))?.[0] ?? 0;
  const modelled = isFloatBinaryOp(op) || isIntrinsicOp(op) ? Flag.FastMath : listed;
  if (body.flags(node) & Flag.Keywords & ~modelled) throw new NotModelled(`a flag of ${opName(op)}`);
}

export function flagsOf(frame: Frame, node: number): (flag: Flag) => Term {
  return (flag) => truth((frame.flags(node) & flag) !== 0);
}

/** For an instruction that hands on floats and does not compute them: `nnan`, `ninf` and `nsz` apply to its result. */
export function withFastMath(frame: Frame, node: number, value: Value): Value {
  if ((frame.body.flags(node) & Flag.FastMath) === 0) return value;
  const types = frame.lanesOf(node);
  return derive(frame.execution, [value], ([use], lane) => {
    const { float } = types[lane];
    return float
      ? applyFastMath(use(lane), { op: Op.Select, format: float, has: flagsOf(frame, node) }, frame.execution)
      : use(lane);
  });
}

/**
 * `reassoc`, `arcp`, `contract` and `afn` let a later pass change a result. So in the target such a result is off by an
 * unknown error. The source may have the same error where it computes the same number with at least those flags.
 */
export class RewriteErrors {
  /** For each exact magnitude, the sets of flags with which a target has computed it. */
  private readonly taken = new Map<Term, Set<number>>();

  add(lane: Lane, { type, flags, isSource }: { type: LaneType; flags: number; isSource: boolean }): Lane {
    const allowed = flags & REWRITE_MASK;
    if (allowed === 0) return lane;
    const exact = lane.numeric ?? lane.bits;
    const magnitude = type.float?.magnitude(exact) ?? exact;
    const sets = this.taken.get(magnitude) ?? new Set();
    if (!isSource) this.taken.set(magnitude, sets.add(allowed));
    const shared = sets.has(allowed) ? allowed : [...sets].find((set) => (set & ~allowed) === 0);
    if (shared === undefined) return lane;
    return { bits: xor(exact, variable(`error ${shared} of ${magnitude.id}`, type.width)), poison: lane.poison };
  }
}
