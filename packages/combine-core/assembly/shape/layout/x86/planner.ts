// Layouts for AVX2 and AVX-512.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { isCommutativeOp, Op } from "../../../ir.ts";
import { Decision } from "../plan/choices.ts";
import { planLanes } from "../plan/lanes.ts";
import { Addend, Fetched, Planner } from "../plan/planner.ts";
import { planRepetition } from "../plan/repetition.ts";
import { INSTRUCTION, Step, StepKind } from "../plan/step.ts";
import { Output } from "../region/region.ts";
import { Bundle, hasOneShape, isSplat, leaderOf } from "../terms/bundle.ts";
import { Source, SourceKind } from "../terms/source.ts";
import { Kind } from "../terms/term.ts";
import { planClampedFirst } from "./clamps.ts";
import { FOLDED_LOAD, isNextToPower, x86CostOf } from "./costs.ts";
import { fetchLoads, planMoves } from "./moves.ts";
import { planApart, planByPacking, planEvenAndOdd, planPackedLoads } from "./packs.ts";
import { pairProducts } from "./products.ts";
import { planStores } from "./stores.ts";

const REGISTERS = 16;

function isPlainLoad(step: Step | null): bool {
  return (
    step !== null && step.kind === StepKind.Load && step.numbers.length === 1 && step.size >= 16 && step.uses === 1
  );
}

/** Whether the one user of a load can read it from memory. */
function isFolded(load: Step): bool {
  const user = load.user;
  if (
    user === null ||
    !isPlainLoad(load) ||
    (load.source as Source).kind !== SourceKind.Memory ||
    user.kind === StepKind.Store
  )
    return false;
  if (user.y === load) return true;
  if (user.y === null) return user.kind !== StepKind.Operation || user.detail === 0;
  const commutes =
    user.kind === StepKind.Operation
      ? isCommutativeOp(user.op) || user.op === Op.FCmp
      : user.kind === StepKind.Intrinsic
        ? user.op === MachineOp.MultiplyAddWords
        : user.kind !== StepKind.Shuffle;
  return commutes && !isPlainLoad(user.y);
}

/** A compare of floats that picks one of them is a minimum or maximum, and a conversion rounds by itself. */
function isPartOfUser(step: Step): bool {
  const user = step.user;
  if (user === null || step.uses > 1 || step.kind !== StepKind.Operation || user.kind !== StepKind.Operation)
    return false;
  if (step.op === Op.Rint) return user.op === Op.FPToSI;
  return (
    step.op === Op.FCmp &&
    user.op === Op.Select &&
    ((user.y === step.x && user.z === step.y) || (user.y === step.y && user.z === step.x))
  );
}

export class X86Planner extends Planner {
  private separations: i32 = 0;

  lanes(bundle: Bundle, bits: i32, demand: i64): Step[] {
    return planLanes(this, bundle, bits, demand);
  }

  costOf(op: Op, bits: i32): i32 {
    return x86CostOf(op, bits);
  }

  hasScalarOperands(): bool {
    return false;
  }

  hidesConstants(): bool {
    return true;
  }

  shiftsEachLane(bits: i32): bool {
    return bits >= 32;
  }

  has(kind: StepKind, bits: i32, isSigned: bool, rounds: bool): bool {
    return kind === StepKind.Average
      ? bits <= 16 && !isSigned && rounds
      : kind === StepKind.MultiplyHigh && bits === 16;
  }

  shortcut(bundle: Bundle, bits: i32, demand: i64): Step[] | null {
    let steps = planPackedLoads(this, bundle, bits, demand);
    if (steps === null) steps = planMoves(this, bundle, bits, demand);
    if (steps === null) steps = planRepetition(this, bundle, bits, demand);
    return steps === null && bits === 16 ? planClampedFirst(this, bundle, demand) : steps;
  }

  narrow(bundle: Bundle, bits: i32, demand: i64): Step[] {
    const blends = bits === 16 && hasOneShape(bundle) && this.choices.decide(Decision.Narrowing, bits, false);
    return blends ? planEvenAndOdd(this, bundle, demand) : planByPacking(this, bundle, bits, demand);
  }

  separate(bundle: Bundle, bits: i32, demand: i64): Step[] {
    const steps = planApart(this, bundle, bits, demand, this.separations++);
    this.separations--;
    return steps;
  }

  fetch(loads: Bundle, bits: i32, isSigned: bool): Fetched | null {
    return fetchLoads(this, loads, bits, isSigned);
  }

  multiplyAdd(addends: Addend[], bits: i32): Addend[] {
    return pairProducts(this, addends, bits);
  }

  write(output: Output): Step[] {
    return planStores(this, output);
  }

  priceOf(step: Step): i32 {
    const x = step.x;
    if (isFolded(step)) return FOLDED_LOAD;
    if (isPartOfUser(step)) return 0;
    if (step.is(StepKind.Operation, Op.Mul) && isSplat((step.y as Step).terms)) {
      const factor = leaderOf((step.y as Step).terms);
      const isHidden = step.bits === 16 && this.region.preheader !== 0;
      return !isHidden && factor.kind === Kind.Constant && isNextToPower(factor.immediate)
        ? 2 * INSTRUCTION
        : step.cost;
    }
    if (step.kind === StepKind.Scalars) return step.cost === INSTRUCTION ? FOLDED_LOAD : step.cost;
    // A shift of bytes is one of words and a mask, into which llc folds the next mask.
    if (x === null || !step.is(StepKind.Operation, Op.And) || step.bits !== 8) return step.cost;
    return x.kind === StepKind.Operation && x.detail !== 0 ? 0 : step.cost;
  }

  /** A constant without a register is mostly read from memory by its user. */
  priceOfPressure(live: i32, invariants: Step[]): i32 {
    return (
      2 * INSTRUCTION * max(0, live - REGISTERS) +
      FOLDED_LOAD * min(invariants.length, max(0, live + invariants.length - REGISTERS))
    );
  }
}
