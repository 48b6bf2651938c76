// Byte shuffles on x86. Nearly all of its instructions keep each block of 16 bytes to itself.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Parameter } from "../../../../target/vocabulary.ts";
import { parameter } from "../../../cost/description.ts";
import { Op } from "../../../ir.ts";
import { Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step } from "../plan/step.ts";
import { constant } from "../terms/arithmetic.ts";
import { holes } from "../terms/bundle.ts";
import { HOLE, Term } from "../terms/term.ts";

export const BLOCK = 16;
/** What a byte of a register can be, besides a number that says where it comes from. */
export const ZERO = -1;
export const ANY = -2;
export const BYTE_BLEND = INSTRUCTION + 6;

/** For each byte of a register: 16 times the number of a register, plus a byte of the same block in it. */
export type Picks = i32[];

/** Of a permutation. The Zen processors that lack AVX-512 split it in two operations. */
export function costAcrossBlocks(): i32 {
  return INSTRUCTION + (parameter(Parameter.VectorBits) === 512 ? 1 : 6);
}

export function anyBytes(count: i32): i32[] {
  return new Array<i32>(count).fill(ANY);
}

/** For each run of `size` bytes, the aligned run that it is a copy of, or `ANY`. Null if some run is none. */
export function inRunsOf(bytes: i32[], size: i32): i32[] | null {
  const runs = anyBytes(bytes.length / size);
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === ANY) continue;
    const run = bytes[at] / size;
    if (bytes[at] === ZERO || bytes[at] % size !== at % size || (runs[at / size] !== ANY && runs[at / size] !== run))
      return null;
    runs[at / size] = run;
  }
  return runs;
}

/** The one block that all blocks agree with, or null. */
function commonBlock(picks: Picks): Picks | null {
  const common = anyBytes(BLOCK);
  for (let at = 0; at < picks.length; at++) {
    if (picks[at] === ANY) continue;
    if (common[at % BLOCK] !== ANY && common[at % BLOCK] !== picks[at]) return null;
    common[at % BLOCK] = picks[at];
  }
  return common;
}

function follows(picks: Picks, pattern: Picks): bool {
  for (let at = 0; at < picks.length; at++)
    if (picks[at] !== ANY && picks[at] !== pattern[at % pattern.length]) return false;
  return true;
}

/** `pattern` is for one block or for all, and says what each byte is. */
function shuffleInBlocks(planner: Planner, x: Step, y: Step | null, pattern: Picks, cost: i32 = INSTRUCTION): Step {
  const size = planner.registerBytes;
  const mask = new Array<i32>(size);
  for (let at = 0; at < size; at++) {
    const pick = pattern[at % pattern.length];
    mask[at] = (pick / BLOCK) * size + (at & -BLOCK) + (pick % BLOCK);
  }
  return planner.shuffle(8, x, y, mask, cost);
}

/** Runs of `size` bytes from the low or high half of two blocks, in turn. */
function unpackPattern(size: i32, half: i32): Picks {
  const pattern = new Array<i32>(BLOCK);
  for (let at = 0; at < BLOCK; at++)
    pattern[at] = ((at / size) & 1) * BLOCK + 8 * half + (at / (2 * size)) * size + (at % size);
  return pattern;
}

export function unpack(planner: Planner, x: Step, y: Step, size: i32, half: i32): Step {
  return shuffleInBlocks(planner, x, y, unpackPattern(size, half));
}

/** Runs that do not matter stay where they are, in the register whose number is `fallback` times their half. */
function bytesOfRuns(runs: i32[], size: i32, fallback: i32 = 0): Picks {
  const picks = new Array<i32>(runs.length * size);
  for (let at = 0; at < picks.length; at++) {
    const run = runs[at / size];
    picks[at] = run === ANY ? (at % BLOCK) + (at & 8) * 2 * fallback : run * size + (at % size);
  }
  return picks;
}

/** Two words of each block of `x`, and then two of `y`. Words 4 to 7 are those of `y`. */
export function pickWords(planner: Planner, x: Step, y: Step, words: i32[]): Step {
  return shuffleInBlocks(planner, x, y, bytesOfRuns(words, 4, 1));
}

function isInPlace(picks: Picks): bool {
  for (let at = 0; at < picks.length; at++) if (picks[at] >= 0 && picks[at] % BLOCK !== at % BLOCK) return false;
  return true;
}

function pickFromOne(planner: Planner, x: Step, picks: Picks): Step {
  if (isInPlace(picks)) {
    if (!picks.includes(ZERO)) return x;
    const kept = picks.map<Term>((pick: i32) => (pick === ANY ? HOLE : constant(pick === ZERO ? 0 : -1)));
    const masked = planner.operation(Op.And, 8, x, planner.scalars(kept, 8));
    masked.mustBeDefined = true;
    return masked;
  }
  const common = commonBlock(picks);
  const words = inRunsOf(common === null ? picks : common, 4);
  if (words !== null) return shuffleInBlocks(planner, x, null, bytesOfRuns(words, 4));
  const indices = holes(picks.length);
  for (let at = 0; at < picks.length; at++)
    indices[at] = constant(max(ZERO, common === null ? picks[at] : common[at % BLOCK]));
  return planner.intrinsic(MachineOp.ShuffleBytes, 8, x, planner.scalars(indices, 8));
}

function blendCost(picks: Picks): i32 {
  const common = commonBlock(picks);
  return inRunsOf(picks, 4) !== null || (common !== null && inRunsOf(common, 2) !== null) ? INSTRUCTION : BYTE_BLEND;
}

/** For picks that are all in place. */
export function blend(planner: Planner, x: Step, y: Step, picks: Picks): Step {
  const common = commonBlock(picks);
  for (let size = 4; size >= 1; size >>= 1) {
    const runs = inRunsOf(common !== null && inRunsOf(common, size) !== null ? common : picks, size);
    if (runs !== null) return shuffleInBlocks(planner, x, y, bytesOfRuns(runs, size), blendCost(picks));
  }
  return unreachable();
}

/** With one unpack, align or word shuffle that takes `x` first. */
function pickInOrder(planner: Planner, x: Step, y: Step, block: Picks): Step | null {
  for (let size = 8; size >= 1; size >>= 1) {
    for (let half = 0; half < 2; half++)
      if (follows(block, unpackPattern(size, half))) return unpack(planner, x, y, size, half);
  }
  const words = inRunsOf(block, 4);
  const isSplit =
    words !== null &&
    max(words[0], words[1]) < 4 &&
    (words[2] === ANY || words[2] >= 4) &&
    (words[3] === ANY || words[3] >= 4);
  if (isSplit) return pickWords(planner, x, y, words as i32[]);
  const first = block.findIndex((pick: i32) => pick >= 0);
  const shift = block[first] - first;
  const aligned = new Array<i32>(BLOCK);
  for (let at = 0; at < BLOCK; at++) aligned[at] = at + shift;
  return shift > 0 && shift < BLOCK && follows(block, aligned) ? shuffleInBlocks(planner, x, y, aligned) : null;
}

function pickAtOnce(planner: Planner, x: Step, y: Step, picks: Picks): Step | null {
  if (picks.includes(ZERO)) return null;
  if (isInPlace(picks)) return blend(planner, x, y, picks);
  const block = commonBlock(picks);
  if (block === null) return null;
  const step = pickInOrder(planner, x, y, block);
  return step !== null
    ? step
    : pickInOrder(
        planner,
        y,
        x,
        block.map<i32>((pick: i32) => (pick < 0 ? pick : pick ^ BLOCK)),
      );
}

/** Brings the words that are needed into one register, and shuffles that. */
function pickThroughWords(planner: Planner, x: Step, y: Step, picks: Picks): Step | null {
  let needed = 0;
  for (let at = 0; at < picks.length; at++) if (picks[at] >= 0) needed |= 1 << (picks[at] >> 2);
  const words = anyBytes(4);
  const canBlend = (needed & (needed >> 4)) === 0;
  if (!canBlend && (popcnt(needed & 15) > 2 || popcnt(needed >> 4) > 2)) return null;
  for (let word = 0; word < 8; word++) {
    if (((needed >> word) & 1) !== 0) words[canBlend ? word & 3 : words.indexOf(ANY, 2 * (word >> 2))] = word;
  }
  const rest = picks.slice();
  for (let at = 0; at < rest.length; at++)
    if (rest[at] >= 0) rest[at] = 4 * words.indexOf(rest[at] >> 2) + (rest[at] & 3);
  return pickFromOne(planner, shuffleInBlocks(planner, x, y, bytesOfRuns(words, 4, !canBlend as i32)), rest);
}

/** Sorts each register by field, and transposes them. The other fields of the same records share all but the last step. */
function transpose(planner: Planner, registers: Step[], size: i32, fields: i32, field: i32): Step {
  const chunk = BLOCK / fields;
  const sorted = new Array<i32>(planner.registerBytes);
  for (let at = 0; at < sorted.length; at++)
    sorted[at] = (((at % chunk) / size) * fields + (at % BLOCK) / chunk) * size + (at % size);
  let level: Step[] = [];
  for (let index = 0; index < registers.length; index++) level.push(pickFromOne(planner, registers[index], sorted));
  for (let run = chunk, rest = fields >> 1; rest > 0; run <<= 1, rest >>= 1) {
    if (level.length === 1 && (field & (2 * rest - 1)) === 0) break;
    const next: Step[] = [];
    for (let index = 0; index < level.length; index += 2) {
      next.push(
        unpack(planner, level[index], level[min(index + 1, level.length - 1)], run, (field & rest) !== 0 ? 1 : 0),
      );
    }
    level = next;
  }
  return level[0];
}

/** Where the picks are one field of each record in the registers, in order. */
function pickField(planner: Planner, registers: Step[], picks: Picks): Step | null {
  const block = commonBlock(picks);
  for (let size = 1; size <= 4 && block !== null && block[0] >= 0; size <<= 1) {
    for (let fields = 2; fields * size <= BLOCK; fields <<= 1) {
      const chunk = BLOCK / fields;
      const pattern = new Array<i32>(BLOCK);
      for (let at = 0; at < BLOCK; at++)
        pattern[at] = (at / chunk) * BLOCK + ((at % chunk) / size) * fields * size + block[0] + (at % size);
      const isField = block[0] % size === 0 && block[0] < fields * size && registers.length <= fields;
      if (isField && follows(block, pattern)) return transpose(planner, registers, size, fields, block[0] / size);
    }
  }
  return null;
}

function pickInHalves(planner: Planner, registers: Step[], picks: Picks): Step {
  const split = (registers.length + 1) >> 1;
  const sides = picks.slice();
  for (let at = 0; at < sides.length; at++)
    if (picks[at] !== ANY) sides[at] = (at % BLOCK) + (picks[at] >= split * BLOCK ? BLOCK : 0);
  const blends = blendCost(sides) === INSTRUCTION;
  const low = picks.slice();
  const high = picks.slice();
  for (let at = 0; at < picks.length; at++) {
    if (picks[at] === ANY) continue;
    if (sides[at] < BLOCK) high[at] = blends ? ANY : ZERO;
    else {
      low[at] = blends ? ANY : ZERO;
      high[at] -= split * BLOCK;
    }
  }
  const x = pick(planner, registers.slice(0, split), low);
  const y = pick(planner, registers.slice(split), high);
  return blends ? blend(planner, x, y, sides) : planner.operation(Op.Or, 8, x, y);
}

/** A register of bytes from the same blocks of others. Each of `registers` must be picked from. */
export function pick(planner: Planner, registers: Step[], picks: Picks): Step {
  if (registers.length === 1) return pickFromOne(planner, registers[0], picks);
  let step = registers.length === 2 ? pickAtOnce(planner, registers[0], registers[1], picks) : null;
  if (step === null && registers.length === 2) step = pickThroughWords(planner, registers[0], registers[1], picks);
  if (step === null) step = pickField(planner, registers, picks);
  return step !== null ? step : pickInHalves(planner, registers, picks);
}

/** Any bytes of one register, by their numbers in it. Null if a block needs more than four of its words. */
export function permute(planner: Planner, x: Step, bytes: i32[]): Step | null {
  let crosses = false;
  for (let at = 0; at < bytes.length; at++) crosses = crosses || (bytes[at] >= 0 && bytes[at] / BLOCK !== at / BLOCK);
  if (!crosses)
    return pickFromOne(
      planner,
      x,
      bytes.map<i32>((byte: i32) => (byte < 0 ? byte : byte % BLOCK)),
    );
  const halves = inRunsOf(bytes, 8);
  if (halves !== null) return planner.shuffle(8, x, null, bytesOfRuns(halves, 8), costAcrossBlocks());
  const whole = inRunsOf(bytes, 4);
  if (whole !== null) return planner.shuffle(8, x, null, bytesOfRuns(whole, 4), costAcrossBlocks());
  const words = anyBytes(bytes.length >> 2);
  const rest = bytes.slice();
  for (let start = 0; start < bytes.length; start += BLOCK) {
    let needed = 0;
    for (let at = start; at < start + BLOCK; at++) if (bytes[at] >= 0) needed |= 1 << (bytes[at] >> 2);
    if (popcnt(needed) > 4) return null;
    for (let slot = start >> 2, left = needed; left !== 0; left &= left - 1) words[slot++] = ctz(left);
    for (let at = start; at < start + BLOCK; at++) {
      if (bytes[at] >= 0) rest[at] = 4 * popcnt(needed & ((1 << (bytes[at] >> 2)) - 1)) + (bytes[at] & 3);
    }
  }
  return pickFromOne(planner, planner.shuffle(8, x, null, bytesOfRuns(words, 4), costAcrossBlocks()), rest);
}
