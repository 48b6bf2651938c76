// How an output's bytes are dealt to the blocks of registers. That decides the order of the lanes all the way down to
// the loads, and costs at most one permutation before each store.
import { Decision } from "../plan/choices.ts";
import { Planner } from "../plan/planner.ts";
import { Step, StepKind } from "../plan/step.ts";
import { Output } from "../region/region.ts";
import { Bundle, hasOneShape, holes, isScalar } from "../terms/bundle.ts";
import { Stream } from "../terms/source.ts";
import { HOLE, NONE, Term } from "../terms/term.ts";
import { planByUnpacking } from "./packs.ts";
import { ANY, anyBytes, BLOCK, costAcrossBlocks, inRunsOf, permute } from "./shuffles.ts";

/** Records of 3, 6 or 12 bytes fill so many of each block. */
const PADDED = 12;
const DEEPEST_SHARING = 10;
const TURNS: StaticArray<i32> = [16, 8, 4, 2, PADDED];

class Writer {
  readonly steps: Step[] = [];
  private readonly laneBytes: i32;
  private readonly size: i32;
  private readonly blocks: i32;

  constructor(
    private readonly planner: Planner,
    private readonly output: Output,
  ) {
    this.laneBytes = output.bits >> 3;
    this.size = (output.lanes.length * output.bits) >> 3;
    this.blocks = planner.registerBytes / BLOCK;
  }

  write(): void {
    const likely = this.likelyTurn();
    const turns: i32[] = [];
    for (let index = 0; index < TURNS.length; index++) {
      if (this.allows(TURNS[index]) && TURNS[index] === likely) turns.unshift(likely);
      else if (this.allows(TURNS[index])) turns.push(TURNS[index]);
    }
    const turn = turns[this.planner.choices.choose(Decision.Store, this.size + this.laneBytes, turns.length)];
    const registers = this.compute(turn);
    for (let index = 0; index < registers.length; index++) {
      if (turn === PADDED) this.storePadded(registers[index], index);
      else this.storeInOrder(registers[index], index, turn);
    }
  }

  private allows(turn: i32): bool {
    if (turn === BLOCK) return true;
    if (turn < PADDED) return this.blocks > 1 && turn >= this.laneBytes && turn < this.size;
    const isDense = this.output.stream !== null && !this.output.lanes.includes(HOLE);
    return isDense && this.size % (turn * this.blocks) === 0 && this.laneBytes <= 4;
  }

  /** Where fewer bytes are written than read, a block's turn is what a block of the input gives. */
  private likelyTurn(): i32 {
    const lanes = this.output.lanes;
    if (this.allows(PADDED)) return PADDED;
    const read = abs(lanes[lanes.length >> 1].position - lanes[0].position);
    return read > this.size >> 1 ? max(2, (8 * this.size) / read) : BLOCK;
  }

  /** Where a byte of the output lies in the registers, if the blocks take `turn` bytes each in turn. */
  private placeOf(byte: i32, turn: i32): i32 {
    if (turn === PADDED) return (byte / turn) * BLOCK + (byte % turn);
    const chunk = byte / turn;
    const inBlocks = (chunk / this.blocks) * turn + (byte % turn);
    return ((inBlocks / BLOCK) * this.blocks + (chunk % this.blocks)) * BLOCK + (inBlocks % BLOCK);
  }

  private compute(turn: i32): Step[] {
    const planner = this.planner;
    const lanes = this.output.lanes;
    const bits = this.output.bits;
    const held = turn === PADDED ? PADDED * this.blocks : planner.registerBytes;
    const bundle = holes(((this.size + held - 1) / held) * planner.laneCount(bits));
    for (let lane = 0; lane < lanes.length; lane++)
      bundle[this.placeOf(lane * this.laneBytes, turn) / this.laneBytes] = lanes[lane];
    const run = bundle.length > planner.laneCount(bits) && turn !== PADDED ? sharingDistance(lanes, this.laneBytes) : 0;
    const pairs =
      run > 0 && planner.choices.decide(Decision.Fields, this.laneBytes, true)
        ? planByUnpacking(planner, bundle, bits, -1, run)
        : null;
    if (pairs !== null) return pairs;
    const isApart =
      hasFields(lanes) && hasOneShape(bundle) && planner.choices.decide(Decision.Fields, this.size, false);
    return isApart ? planner.separate(bundle, bits, -1) : planner.lanes(bundle, bits, -1);
  }

  private permuted(register: Step, bytes: i32[]): Step {
    const step = permute(this.planner, register, bytes);
    if (step === null) this.planner.hasFailed = true;
    return step === null ? register : step;
  }

  /** Whether just one block is stored, from words of two. */
  private isLowWords(bytes: i32[]): bool {
    const isStored = this.output.stream !== null && this.planner.region.preheader !== 0 && this.blocks === 2;
    const isOneBlock = bytes.indexOf(ANY) === BLOCK && this.size % (2 * BLOCK) === BLOCK;
    return (
      isStored &&
      isOneBlock &&
      inRunsOf(bytes, 8) === null &&
      inRunsOf(bytes, 4) !== null &&
      !this.output.lanes.includes(HOLE)
    );
  }

  private lowWords(register: Step, bytes: i32[]): Step {
    const step = this.planner.draft(StepKind.LowWords, 32, this.planner.frozen(register));
    step.numbers = inRunsOf(bytes.slice(0, BLOCK), 4) as i32[];
    step.cost = costAcrossBlocks();
    return this.planner.add(step);
  }

  private isWritten(byte: i32): bool {
    return byte < this.size && this.output.lanes[byte / this.laneBytes] !== HOLE;
  }

  private store(register: Step, first: i32, size: i32, byte: i32): void {
    const step = this.planner.draftAccess(
      StepKind.Store,
      8,
      this.output.stream as Stream,
      [this.output.start + byte],
      size,
    );
    step.x = register;
    step.detail = first;
    // Less than a block is stored from the low one.
    if (size < BLOCK && first >= BLOCK) {
      const bytes = anyBytes(this.planner.registerBytes);
      for (let at = 0; at < BLOCK; at++) bytes[at] = (first & -BLOCK) + at;
      step.x = this.permuted(register, bytes);
      step.detail = first % BLOCK;
    }
    this.steps.push(this.planner.add(step));
  }

  private storeInOrder(register: Step, index: i32, turn: i32): void {
    const total = this.planner.registerBytes;
    const start = index * total;
    const bytes = anyBytes(total);
    for (let at = 0; at < total; at++)
      if (this.isWritten(start + at)) bytes[at] = this.placeOf(start + at, turn) - start;
    const ordered = this.isLowWords(bytes) ? this.lowWords(register, bytes) : this.permuted(register, bytes);
    if (this.output.stream === null) this.steps.push(ordered);
    for (let at = 0; at < total && this.output.stream !== null; ) {
      let run = 0;
      while (at + run < total && this.isWritten(start + at + run)) run++;
      const size = run === 0 ? 1 : min(1 << (31 - clz(run)), 1 << ctz(at | total));
      if (run > 0) this.store(ordered, at, size, start + at);
      at += size;
    }
  }

  /** What a store writes past its own bytes, the next one overwrites. The last has none to do that. */
  private storePadded(register: Step, index: i32): void {
    const total = this.planner.registerBytes;
    const held = PADDED * this.blocks;
    const start = index * held;
    const isLast = start + held === this.size;
    if (isLast && this.blocks === 1) {
      this.store(register, 0, 8, start);
      this.store(register, 8, 4, start + 8);
      return;
    }
    const half = total >> 1;
    const bytes = anyBytes(total);
    const filled = isLast ? total : held;
    for (let at = 0; at < filled; at++) bytes[at] = this.placeOf(isLast && at >= half ? at + held - total : at, PADDED);
    const ordered = this.permuted(register, bytes);
    this.store(ordered, 0, isLast ? half : total, start);
    if (isLast) this.store(ordered, half, half, start + held - half);
  }
}

function shareWork(x: Term, y: Term, depth: i32): bool {
  if (x.shape !== y.shape || x.source === null || x.operationCount < 2 || depth === DEEPEST_SHARING) return false;
  if (x === y) return depth > 0;
  for (let index = 0; index < 3 && x.operand(index) !== NONE; index++) {
    if (x.kind === y.kind && shareWork(x.operand(index), y.operand(index), depth + 1)) return true;
  }
  return false;
}

/** How many bytes apart the lanes are that have work in common, which is done once if they are in different registers. Or 0. */
function sharingDistance(lanes: Bundle, laneBytes: i32): i32 {
  const first = lanes[0].isScalar ? 1 : 0;
  for (let size = laneBytes; size <= 8 && first + size / laneBytes < lanes.length; size <<= 1) {
    if (shareWork(lanes[first], lanes[first + size / laneBytes], 0)) return size;
  }
  return 0;
}

/** Whether the lanes come from more than one instruction, come twice, or some are not written. */
function hasFields(lanes: Bundle): bool {
  if (lanes.length < 2 || isScalar(lanes)) return false;
  if (lanes[0] === lanes[1] || lanes[0].operationCount === 0) return lanes[0] === lanes[1];
  return lanes[0].family !== lanes[1].family || lanes.includes(HOLE);
}

/** See `Planner.write`. */
export function planStores(planner: Planner, output: Output): Step[] {
  const writer = new Writer(planner, output);
  writer.write();
  return writer.steps;
}
