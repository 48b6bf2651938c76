// Layouts for MVE.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Op } from "../../../ir.ts";
import { planByBlending, planLanes } from "../plan/lanes.ts";
import { Addend, Fetched, Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step, StepKind } from "../plan/step.ts";
import { Output } from "../region/region.ts";
import { ones } from "../terms/arithmetic.ts";
import { Bundle, isSplat } from "../terms/bundle.ts";
import { Kind } from "../terms/term.ts";
import { EXPLICIT_PREDICATION, mveCostOf } from "./costs.ts";
import { multiplyLong, planIdiom } from "./idioms.ts";
import { fetchLoads } from "./loads.ts";
import { planByHalves } from "./narrowing.ts";
import { planStores } from "./stores.ts";

const REGISTERS = 8;
/** The scalar registers that llc gives a loop for its pointers and operands. */
const SCALAR_REGISTERS = 8;

/** Whether an operation can take a splat from a scalar register, as its second operand. */
function takesScalar(user: Step | null, operand: Step | null): bool {
  if (user === null || operand === null || user.kind !== StepKind.Operation || user.y !== operand) return false;
  if (operand.kind !== StepKind.Scalars || !isSplat(operand.terms)) return false;
  const op = user.op;
  const isFloat = op === Op.FAdd || op === Op.FSub || op === Op.FMul || op === Op.FCmp;
  return (
    isFloat ||
    op === Op.Add ||
    op === Op.Sub ||
    op === Op.Mul ||
    op === Op.ICmp ||
    op === Op.Shl ||
    op === Op.LShr ||
    op === Op.AShr
  );
}

/** Whether `vmovlb`, `vbic` or `vorr` holds the constant. */
function isImmediate(constant: Step): bool {
  const user = constant.user;
  if (user === null || constant.kind !== StepKind.Scalars || !isSplat(constant.terms) || constant.bits === 8)
    return false;
  const isAnd = user.is(StepKind.Operation, Op.And);
  if (constant.terms[0].kind !== Kind.Constant || !(isAnd || user.is(StepKind.Operation, Op.Or))) return false;
  const value = constant.terms[0].immediate;
  const changed = (isAnd ? ~value : value) & ones(constant.bits);
  return changed >> (ctz(changed) & ~7) < 256 || (isAnd && value === 0xffff);
}

/** Whether `user` may write over `input`, which it otherwise has to copy first. */
function canOverwrite(user: Step, input: Step | null): bool {
  return input === null || (!input.isInvariant && input.user === user);
}

function overwritesFirst(step: Step): bool {
  if (step.kind !== StepKind.Intrinsic) return step.kind === StepKind.Shuffle;
  return (
    step.op === MachineOp.NarrowShifted ||
    step.op === MachineOp.NarrowSaturated ||
    step.op === MachineOp.ShiftLeftInsert ||
    step.op === MachineOp.ShiftRightInsert
  );
}

/** Whether a step is done by the instruction of its one user. */
function isFused(step: Step): bool {
  const user = step.user;
  if (user === null || step.uses > 1 || step.kind !== StepKind.Operation || user.kind !== StepKind.Operation)
    return false;
  if (step.op === Op.Shl) return user.op === Op.AShr && 2 * step.detail === step.bits && user.detail === step.detail;
  if (step.op !== Op.Mul || user.op !== Op.Add) return false;
  return takesScalar(step, step.y) ? user.y === step && canOverwrite(user, user.x) : takesScalar(user, user.y);
}

function movesLanes(step: Step): bool {
  const isNarrowing = step.op === MachineOp.NarrowShifted || step.op === MachineOp.NarrowSaturated;
  return step.kind === StepKind.Shuffle || (step.kind === StepKind.Intrinsic && isNarrowing);
}

export class MvePlanner extends Planner {
  private endsPredication: bool = false;

  lanes(bundle: Bundle, bits: i32, demand: i64): Step[] {
    return planLanes(this, bundle, bits, demand);
  }

  costOf(op: Op, bits: i32): i32 {
    return mveCostOf(op, bits);
  }

  hasScalarOperands(): bool {
    return true;
  }

  hidesConstants(): bool {
    return false;
  }

  shiftsEachLane(_bits: i32): bool {
    return true;
  }

  /** llc finds `vmulh` only with a factor that is hidden before a loop. */
  has(kind: StepKind, bits: i32, _isSigned: bool, _rounds: bool): bool {
    return bits < 64 && (kind !== StepKind.MultiplyHigh || this.region.preheader !== 0);
  }

  shortcut(bundle: Bundle, bits: i32, demand: i64): Step[] | null {
    return planIdiom(this, bundle, bits, demand);
  }

  narrow(bundle: Bundle, bits: i32, demand: i64): Step[] {
    return planByHalves(this, bundle, bits, demand);
  }

  separate(bundle: Bundle, bits: i32, demand: i64): Step[] {
    return bits < 32
      ? planByHalves(this, bundle, bits, demand)
      : planByBlending(this, bundle, bits, demand, 2 * INSTRUCTION);
  }

  fetch(loads: Bundle, bits: i32, isSigned: bool): Fetched | null {
    return fetchLoads(this, loads, bits, isSigned);
  }

  multiplyAdd(addends: Addend[], bits: i32): Addend[] {
    return multiplyLong(this, addends, bits);
  }

  write(output: Output): Step[] {
    return planStores(this, output);
  }

  priceOf(step: Step): i32 {
    if (isFused(step)) return 0;
    if (this.region.isPredicated && !this.endsPredication && movesLanes(step)) {
      this.endsPredication = true;
      return step.cost + EXPLICIT_PREDICATION;
    }
    return overwritesFirst(step) && !canOverwrite(step, step.x) ? step.cost + INSTRUCTION : step.cost;
  }

  priceOfPressure(live: i32, invariants: Step[]): i32 {
    const splats = invariants.filter((step: Step) => takesScalar(step.user, step));
    const vectors = invariants.filter((step: Step) => !isImmediate(step)).length - splats.length;
    let spare = max(0, REGISTERS - live - vectors);
    let excess = splats.length + this.region.streamCount - SCALAR_REGISTERS;
    for (let index = 0; index < splats.length; index++) {
      // A multiply-add needs its scalar.
      const isMoved = excess > 0 && spare > 0 && !isFused(splats[index].user as Step);
      splats[index].staysScalar = !isMoved;
      if (isMoved) spare--;
      if (isMoved) excess--;
    }
    const reloads = min(vectors, max(0, live + vectors - REGISTERS)) + max(0, excess);
    return INSTRUCTION * (2 * max(0, live - REGISTERS) + reloads);
  }
}
