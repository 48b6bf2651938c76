// MVE narrows into the bottom or the top half of each wide lane, and can shift, round and saturate on the way.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Op } from "../../../ir.ts";
import { arePlainShifts, coversLane } from "../plan/forms.ts";
import { Planner } from "../plan/planner.ts";
import { beforeSaturation, withFittingConstants } from "../plan/saturation.ts";
import { Step, StepKind } from "../plan/step.ts";
import { beforeRounding } from "../plan/sums.ts";
import { ones, shifted, unsigned } from "../terms/arithmetic.ts";
import { allFit, areSame, Bundle, column, deal, holes, isAll, isScalar, isShared, leaderOf } from "../terms/bundle.ts";
import { HOLE, Kind } from "../terms/term.ts";

/** How many bits at the top of its input's lanes a step brings to the bottom, or 0. */
function topBitsOf(step: Step, bits: i32): i32 {
  return step.is(StepKind.Operation, Op.LShr) && step.bits === bits && step.y === null ? bits - step.detail : 0;
}

/** The low `size` bits of `low`, with `high` above them. Fields at the top of their lanes are joined there. */
export function insertAbove(planner: Planner, low: Step, high: Step, size: i32, bits: i32): Step {
  const highSize = topBitsOf(high, bits);
  if (topBitsOf(low, bits) !== size || highSize === 0 || size + highSize > bits)
    return planner.intrinsic(MachineOp.ShiftLeftInsert, bits, low, high, [size]);
  const joined = planner.intrinsic(MachineOp.ShiftRightInsert, bits, high.x, low.x, [highSize]);
  return planner.shift(Op.LShr, bits, joined, bits - size - highSize);
}

function areClampsOfUnsigned(bundle: Bundle, wideBits: i32): bool {
  return isAll(bundle, Kind.Clamp) && allFit(column(bundle, 0), wideBits, false);
}

/** The most that one instruction can do to narrow a bundle of wide lanes to `bits`. */
export class Narrowing {
  wide: Bundle;
  shift: i32 = 0;
  rounds: bool = false;
  saturates: bool = false;
  isSigned: bool = false;
  isSourceSigned: bool = true;

  constructor(
    bundle: Bundle,
    private readonly bits: i32,
  ) {
    this.wide = bundle;
    const isSigned = !allFit(bundle, bits, false);
    if (allFit(bundle, bits, isSigned)) {
      const isSourceSigned = isSigned || !areClampsOfUnsigned(bundle, 2 * bits);
      this.wide = beforeSaturation(bundle, bits, isSigned, isSourceSigned);
      this.saturates = !areSame(this.wide, bundle);
      this.isSigned = isSigned && this.saturates;
      this.isSourceSigned = isSourceSigned;
    }
    this.takeShift();
  }

  get isPlain(): bool {
    return this.shift === 0 && !this.saturates;
  }

  private takeShift(): void {
    const wide = this.wide;
    const wideBits = 2 * this.bits;
    const shift = leaderOf(wide).immediate as i32;
    if (!isAll(wide, Kind.Field) || shift <= 0 || shift > this.bits || isShared(wide)) return;
    const x = column(wide, 0);
    if (!this.saturates && !coversLane(wide, this.bits)) return;
    if (this.saturates) {
      // A logical shift of a lane that has wrapped.
      const isWrapped =
        !arePlainShifts(wide) && coversLane(wide, wideBits - shift) && allFit(wide, wideBits - shift, false);
      if (isWrapped) for (let lane = 0; lane < x.length; lane++) x[lane] = unsigned(x[lane], wideBits);
      if (!(isWrapped || arePlainShifts(wide)) || !allFit(x, wideBits, this.isSourceSigned)) return;
    }
    const rounded = beforeRounding(x, shift);
    this.rounds = rounded !== null && (!this.saturates || allFit(rounded, wideBits, this.isSourceSigned));
    this.wide = this.rounds ? (rounded as Bundle) : x;
    this.shift = shift;
  }

  inputs(planner: Planner, demand: i64): Step[] {
    return planner.lanes(
      this.wide,
      2 * this.bits,
      this.saturates ? -1 : this.rounds ? ones(this.bits + this.shift) : shifted(demand, -this.shift),
    );
  }

  /** `base` keeps the other halves. Without one they are poison. */
  into(planner: Planner, base: Step | null, input: Step, half: i32): Step {
    const signs = [(this.saturates && !this.isSigned) as i32, (this.saturates && !this.isSourceSigned) as i32, half];
    if (this.shift > 0) {
      return planner.intrinsic(
        MachineOp.NarrowShifted,
        this.bits,
        base,
        input,
        [this.shift, this.saturates as i32, this.rounds as i32].concat(signs),
      );
    }
    if (this.saturates) return planner.intrinsic(MachineOp.NarrowSaturated, this.bits, base, input, signs);
    if (base === null) return input;
    if (half === 1 && topBitsOf(base, 2 * this.bits) === this.bits && topBitsOf(input, 2 * this.bits) === this.bits) {
      const sides = [planner.frozen(input.x as Step), planner.frozen(base.x as Step)];
      return planner.intrinsic(MachineOp.ShiftRightInsert, 2 * this.bits, sides[0], sides[1], [this.bits]);
    }
    const count = planner.laneCount(this.bits);
    const mask = new Array<i32>(count);
    for (let lane = 0; lane < count; lane++) mask[lane] = (lane & 1) === half ? count + (lane & ~1) : lane;
    return planner.shuffle(this.bits, base, input, mask);
  }
}

/** See `Planner.narrow`. */
export function planByHalves(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  if (bits >= 32) return planner.fail(bundle, bits);
  const sides = [deal(bundle, 0), deal(bundle, 1)];
  const steps = new Array<Step | null>(bundle.length / planner.laneCount(bits));
  const scalarSide = isScalar(sides[1]) ? 1 : isScalar(sides[0]) ? 0 : -1;
  if (scalarSide >= 0 && leaderOf(sides[scalarSide]) !== HOLE) {
    const scalars = holes(bundle.length);
    for (let lane = scalarSide; lane < bundle.length; lane += 2) scalars[lane] = bundle[lane];
    for (let index = 0; index < steps.length; index++)
      steps[index] = planner.scalars(planner.registerOf(scalars, index, bits), bits);
  }
  for (let half = 0; half < 2; half++) {
    if (half === scalarSide) continue;
    const narrowing = new Narrowing(withFittingConstants(sides[half], bits), bits);
    const inputs = narrowing.inputs(planner, demand);
    for (let index = 0; index < steps.length; index++) {
      const base = steps[index];
      steps[index] = narrowing.into(
        planner,
        base === null && scalarSide >= 0 ? inputs[index] : base,
        inputs[index],
        half,
      );
    }
  }
  return steps.map<Step>((step: Step | null) => step as Step);
}
