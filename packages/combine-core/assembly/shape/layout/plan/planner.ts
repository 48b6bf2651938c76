// Builds the steps of one layout. What depends on the machine is left to a subclass.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Op } from "../../../ir.ts";
import { signExtend64 } from "../../../numbers/integer.ts";
import { Output, Region } from "../region/region.ts";
import { constant } from "../terms/arithmetic.ts";
import { Bundle, holes, isSplat, leaderOf, part } from "../terms/bundle.ts";
import { Source, SourceKind, VectorSource } from "../terms/source.ts";
import { HOLE, Kind, Term } from "../terms/term.ts";
import { Choices } from "./choices.ts";
import { INSTRUCTION, Lanes, Step, StepKind } from "./step.ts";

const BUCKETS = 256;

/** One term of a sum, in each lane. */
export class Addend {
  /** Set once a machine has computed it in its own way. */
  steps: Step[] | null = null;

  constructor(
    public factor: Bundle,
    public weight: Bundle | null,
    public isNegative: bool,
  ) {}
}

/** A register with a loaded element somewhere in each lane. */
export class Fetched {
  /** `offset` is the bit at which the element starts. If it `isExtended`, the other bits are its sign or zeros. */
  constructor(
    readonly step: Step,
    readonly offset: i32,
    readonly isExtended: bool,
  ) {}
}

/** Like terms, in the order of their loads, as an array of which any window can be computed. */
export class ComputedSource extends Source {
  constructor(
    id: i32,
    readonly elements: Bundle,
    readonly bits: i32,
  ) {
    super(SourceKind.Computed, id);
  }
}

export class Planned {
  constructor(
    readonly bundle: Bundle,
    readonly bits: i32,
    readonly demand: i64,
    readonly steps: Step[],
  ) {}
}

export abstract class Planner {
  /** For each output of the region: its stores, or the registers of the vector. */
  readonly results: Step[][] = [];
  /** Some lanes cannot be had in this layout. */
  hasFailed: bool = false;
  /** Until the first operation is reached from an output, lanes are widened at least to this. */
  leastBits: i32 = 0;
  /** Parts of one result are computed apart, so what is loaded may not be undef. */
  repeatsValues: bool = false;
  depth: i32 = 0;
  readonly planned: Map<i32, Planned> = new Map<i32, Planned>();
  readonly computedSources: Map<i32, ComputedSource> = new Map<i32, ComputedSource>();

  private readonly buckets: StaticArray<Step | null> = new StaticArray<Step | null>(BUCKETS);
  private count: i32 = 0;

  constructor(
    readonly region: Region,
    readonly choices: Choices,
    readonly registerBytes: i32,
  ) {}

  /** Registers in whose lanes of `bits` bits the `demand`ed bits are those of the terms. */
  abstract lanes(bundle: Bundle, bits: i32, demand: i64): Step[];
  /** What an operation of the IR costs on one register. 0 if the machine lacks it. */
  abstract costOf(op: Op, bits: i32): i32;
  /** Whether an instruction can take a splat from a scalar register. */
  abstract hasScalarOperands(): bool;
  /** Whether the constants of a loop must be kept out of sight for llc to follow the plan. */
  abstract hidesConstants(): bool;
  /** Whether each lane can be shifted by its own amount. */
  abstract shiftsEachLane(bits: i32): bool;
  /** Whether one instruction does an average, a `MultiplyHigh` or an `AbsoluteDifference`. */
  abstract has(kind: StepKind, bits: i32, isSigned: bool, rounds: bool): bool;
  /** Like `lanes`, if moving bytes or one special instruction gives them. Else null. */
  abstract shortcut(bundle: Bundle, bits: i32, demand: i64): Step[] | null;
  /** Like `lanes`, through lanes of twice the width. */
  abstract narrow(bundle: Bundle, bits: i32, demand: i64): Step[];
  /** Like `lanes`, for registers whose lanes are not alike. */
  abstract separate(bundle: Bundle, bits: i32, demand: i64): Step[];
  /** For one register of loads from one source. Null if they follow no pattern that the machine can load. */
  abstract fetch(loads: Bundle, bits: i32, isSigned: bool): Fetched | null;
  /** May compute some addends, or replace several by one. */
  abstract multiplyAdd(addends: Addend[], bits: i32): Addend[];
  abstract write(output: Output): Step[];
  /** The cost of a step, given how it is used. */
  abstract priceOf(step: Step): i32;
  /** Finds registers for the `invariants` beside the `live` ones, and gives the cost of those that are missing. */
  abstract priceOfPressure(live: i32, invariants: Step[]): i32;

  laneCount(bits: i32): i32 {
    return (this.registerBytes << 3) / bits;
  }

  /** The lanes of one register of a bundle. */
  registerOf(bundle: Bundle, index: i32, bits: i32): Bundle {
    return part(bundle, index * this.laneCount(bits), this.laneCount(bits));
  }

  /** Gives up, with stand-ins for the registers of the bundle. */
  fail(bundle: Bundle, bits: i32): Step[] {
    this.hasFailed = true;
    return new Array<Step>(bundle.length / this.laneCount(bits)).fill(this.splat(0, bits));
  }

  /** The one step that equals `step`. */
  add(step: Step): Step {
    const bucket = step.hash() & (BUCKETS - 1);
    let known = this.buckets[bucket];
    while (known !== null) {
      if (known.equals(step)) return known;
      known = known.next;
    }
    step.id = ++this.count;
    step.next = this.buckets[bucket];
    this.buckets[bucket] = step;
    const source = step.source;
    if (source !== null) step.isInvariant = source.kind === SourceKind.Vector && (source as VectorSource).isInvariant;
    else if (step.kind !== StepKind.Scalars) step.isInvariant = this.region.preheader !== 0;
    for (let index = 0; index < 3; index++) {
      const input = step.input(index);
      if (input !== null && !input.isInvariant) step.isInvariant = false;
    }
    return step;
  }

  /** One register of scalar terms. Holes continue the shortest pattern that the others follow. */
  scalars(lanes: Bundle, bits: i32): Step {
    const step = new Step(StepKind.Scalars, bits);
    step.terms = withoutHoles(lanes, bits);
    step.isInvariant = this.region.preheader !== 0;
    let isConstant = true;
    for (let lane = 0; lane < lanes.length; lane++) {
      step.isInvariant = step.isInvariant && lanes[lane].isInvariant;
      isConstant = isConstant && step.terms[lane].kind === Kind.Constant;
    }
    if (!isConstant) step.cost = (isSplat(lanes) ? 1 + leaderOf(lanes).operationCount : 2 * lanes.length) * INSTRUCTION;
    return this.add(step);
  }

  splat(value: i64, bits: i32): Step {
    return this.scalars(holes(this.laneCount(bits)).fill(constant(value)), bits);
  }

  /** A step to finish and give to `add`. */
  draft(kind: StepKind, bits: i32, x: Step | null, y: Step | null = null): Step {
    const step = new Step(kind, bits);
    step.x = x;
    step.y = y;
    return step;
  }

  draftOperation(op: Op, bits: i32, x: Step, y: Step | null = null, lanes: Lanes = Lanes.Integers): Step {
    const step = this.draft(StepKind.Operation, bits, x, y);
    step.op = op;
    step.lanes = lanes;
    step.cost = this.costOf(op, bits);
    if (step.cost === 0) this.hasFailed = true;
    return step;
  }

  operation(op: Op, bits: i32, x: Step, y: Step | null = null): Step {
    return this.add(this.draftOperation(op, bits, x, y));
  }

  /** For a register that is read twice, or whose lanes come to share wider ones. Where it was poison, no range holds. */
  frozen(x: Step): Step {
    const step = this.draftOperation(Op.Freeze, x.bits, x);
    step.cost = 0;
    return this.add(step);
  }

  /** By a constant, which the instruction holds. */
  shift(op: Op, bits: i32, x: Step, amount: i32): Step {
    if (amount === 0) return x;
    const follows = x.is(StepKind.Operation, op) && x.bits === bits && x.y === null && x.detail + amount < bits;
    if (follows) return this.shift(op, bits, x.x as Step, x.detail + amount);
    const step = this.draftOperation(op, bits, x);
    step.detail = amount;
    return this.add(step);
  }

  intrinsic(op: MachineOp, bits: i32, x: Step | null, y: Step | null, immediates: i32[] = []): Step {
    const step = this.draft(StepKind.Intrinsic, bits, x, y);
    step.op = op;
    step.numbers = immediates;
    return this.add(step);
  }

  shuffle(bits: i32, x: Step, y: Step | null, mask: i32[], cost: i32 = INSTRUCTION): Step {
    const step = this.draft(StepKind.Shuffle, bits, x, y);
    step.numbers = mask;
    step.cost = cost;
    return this.add(step);
  }

  /** A step that reads or writes a source, to finish and give to `add`. */
  draftAccess(kind: StepKind, bits: i32, source: Source, positions: i32[], size: i32): Step {
    const step = new Step(kind, bits);
    step.source = source;
    step.numbers = positions;
    step.size = size;
    return step;
  }

  /** A `Load`, or for a computed source the steps that stand for one. */
  windows(source: Source, positions: i32[], size: i32, cost: i32): Step {
    if (source.kind !== SourceKind.Computed) {
      const step = this.draftAccess(StepKind.Load, 8, source, positions, size);
      step.cost = cost;
      return this.add(step);
    }
    const computed = source as ComputedSource;
    const bytes = computed.bits >> 3;
    let bundle: Bundle = [];
    for (let index = 0; index < positions.length; index++) {
      if (positions[index] % bytes !== 0) this.hasFailed = true;
      bundle = bundle.concat(part(computed.elements, positions[index] / bytes, size / bytes));
    }
    return this.lanes(this.registerOf(bundle, 0, computed.bits), computed.bits, -1)[0];
  }
}

function repeatsEvery(lanes: Bundle, period: i32, pattern: Bundle): bool {
  pattern.fill(HOLE);
  for (let lane = 0; lane < lanes.length; lane++) {
    if (lanes[lane] === HOLE) continue;
    if (pattern[lane % period] !== HOLE && pattern[lane % period] !== lanes[lane]) return false;
    pattern[lane % period] = lanes[lane];
  }
  return true;
}

function withoutHoles(lanes: Bundle, bits: i32): Bundle {
  const result = holes(lanes.length);
  let period = 1;
  while (!repeatsEvery(lanes, period, result)) period <<= 1;
  const leader = leaderOf(lanes);
  for (let lane = 0; lane < period; lane++) result[lane] = inLane(result[lane] === HOLE ? leader : result[lane], bits);
  for (let lane = period; lane < lanes.length; lane++) result[lane] = result[lane - period];
  return result;
}

/** Constants that differ only above the lane are one. */
function inLane(term: Term, bits: i32): Term {
  return term === HOLE || term.kind === Kind.Constant ? constant(signExtend64(term.immediate, bits)) : term;
}
