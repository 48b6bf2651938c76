// The instructions that shuffle lanes into one register.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { MASK_POISON } from "../../analysis/lanes/origin.ts";
import { Op } from "../../ir.ts";
import { Entry, entryAt, parameter, patternsFor, WORD_BITS } from "../description.ts";
import { costOfEntry, emit, immediate, Operand } from "../select/steps.ts";
import { entryForLanes, fixedLane, fixedLength, Mask, sourcesOf, takesLanes, wideEntry, widened } from "./masks.ts";

export const BLOCK_BITS: i32 = 128;

/** Where the instructions of a shuffle go. */
export class Emitter {
  /** `earlier` is a part of the result that must be ready first. */
  put(entry: Entry, x: Operand, y: Operand, earlier: Operand = 0, times: i32 = 1): Operand {
    return emit(entry, times, x, y, earlier);
  }

  putLane(entry: Entry, x: Operand, lane: i32, earlier: Operand = 0): Operand {
    return emit(entry, 1, x, immediate(lane), earlier);
  }
}

/** Only adds up their costs, for a search that prices many masks. */
class Tally extends Emitter {
  cost: i32 = 0;

  override put(entry: Entry, x: Operand, _y: Operand, _earlier: Operand = 0, times: i32 = 1): Operand {
    this.cost += times * costOfEntry(entry);
    return x;
  }

  override putLane(entry: Entry, x: Operand, _lane: i32, _earlier: Operand = 0): Operand {
    return this.put(entry, x, 0);
  }
}

/** How many lanes must change to make one of the sources, at best, into the result. */
function countMisplaced(mask: Mask): i32 {
  let fewest = mask.length;
  for (let rest = sourcesOf(mask); rest !== 0; rest &= rest - 1) {
    const start = (ctz(rest) as i32) * mask.length;
    let count = 0;
    for (let lane = 0; lane < mask.length; lane++)
      count += ((mask[lane] >= 0) as i32) & ((mask[lane] !== start + lane) as i32);
    fewest = min(fewest, count);
  }
  return fewest;
}

/** Uses a pattern that is only a mask. Any source can be either of its operands. */
function emitFixed(out: Emitter, mask: Mask, bits: i32, sources: Operand[]): Operand {
  const lanes = mask.length;
  for (let at = patternsFor(Op.ShuffleVector); entryAt(at) !== 0; at++) {
    const entry = entryAt(at);
    if (!takesLanes(entry, lanes, bits) || fixedLength(entry) !== lanes) continue;
    let first = -1;
    let second = -1;
    let lane = 0;
    for (; lane < lanes; lane++) {
      if (mask[lane] < 0) continue;
      const wanted = fixedLane(entry, lane);
      const source = mask[lane] >> ctz(lanes);
      if (wanted < lanes && first < 0) first = source;
      if (wanted >= lanes && second < 0) second = source;
      if (mask[lane] !== (wanted < lanes ? first : second - 1) * lanes + wanted) break;
    }
    if (lane === lanes)
      return out.put(entry, sources[first < 0 ? second : first], sources[second < 0 ? first : second]);
  }
  return 0;
}

/** The most blocks from which one block of the result takes lanes. */
function countSourceBlocks(mask: Mask, perBlock: i32): i32 {
  let most = 0;
  let blocks: u64 = 0;
  for (let lane = 0; lane < mask.length; lane++) {
    if (lane % perBlock === 0) blocks = 0;
    if (mask[lane] >= 0) blocks |= (1 as u64) << ((mask[lane] / perBlock) as u64);
    most = max(most, popcnt(blocks) as i32);
  }
  return most;
}

function roleOf(mask: Mask, perBlock: i32, isBinary: bool): Role {
  let isInPlace = true;
  let isInBlocks = true;
  for (let lane = 0; lane < mask.length; lane++) {
    if (mask[lane] < 0) continue;
    const from = mask[lane] & (mask.length - 1);
    if (from !== lane) isInPlace = false;
    if ((from ^ lane) >= perBlock) isInBlocks = false;
  }
  if (isBinary) return isInPlace ? Role.Blend : isInBlocks ? Role.ShuffleInBlocks : Role.Shuffle;
  return isInBlocks ? Role.PermuteInBlocks : Role.Permute;
}

/** The one entry that a mask has besides holes, or a hole if it has several. */
function commonEntry(mask: Mask): i32 {
  let common = MASK_POISON;
  for (let lane = 0; lane < mask.length; lane++) {
    if (mask[lane] >= 0 && common >= 0 && mask[lane] !== common) return MASK_POISON;
    common = max(common, mask[lane]);
  }
  return common;
}

/** Moves lanes one at a time. Where a word has two, the first is moved like a word, and low halves need no reading. */
function emitLanes(out: Emitter, mask: Mask, bits: i32, sources: Operand[]): Operand {
  const lanes = mask.length;
  const isPaired = bits << 1 === WORD_BITS;
  const read = entryForLanes(Role.ReadLane, lanes, bits);
  const write = entryForLanes(Role.WriteLane, lanes, bits);
  let result = 0;
  for (let lane = 0; lane < lanes; lane++) {
    const from = mask[lane];
    if (from < 0) continue;
    let value = sources[from / lanes];
    if (isPaired && mask[lane ^ 1] < 0) {
      result = out.put(entryForLanes(Role.ReplaceLane, lanes, bits), value, value, result);
      continue;
    }
    const isRead = isPaired ? (from & 1) !== 0 : mask.indexOf(from) === lane;
    if (isRead) value = out.putLane(read, value, from % lanes);
    if (!isPaired || (lane & 1) !== 0) result = out.putLane(write, value, lane);
    else result = isRead ? value : out.putLane(entryForLanes(Role.MoveWord, lanes, bits), value, lane >> 1);
  }
  return result;
}

/** Moves the words that stay whole, over a shuffle of the other lanes. */
function emitMoves(out: Emitter, mask: Mask, bits: i32, sources: Operand[]): Operand {
  const lanes = mask.length;
  const perWord = max(1, WORD_BITS / bits);
  const words = new Array<i32>(lanes / perWord);
  const rest = mask.slice();
  for (let word = 0; word < words.length; word++) {
    words[word] = wideEntry(mask, word * perWord, perWord);
    if (words[word] >= 0) rest.fill(MASK_POISON, word * perWord, (word + 1) * perWord);
  }
  if (sourcesOf(words) === 0) return emitLanes(out, mask, bits, sources);
  const isWhole = sourcesOf(rest) === 0;
  let toMove = isWhole ? countMisplaced(words) : words.length;
  let result = isWhole ? 0 : emitShuffle(out, rest, bits, sources);
  // The words that are in place come last, and are kept by one copy.
  for (let pass = 0; pass < 2; pass++) {
    for (let word = 0; word < words.length; word++) {
      if (words[word] < 0 || (words[word] % words.length === word) !== (pass === 1)) continue;
      if (toMove-- < 0) return result;
      const role = toMove < 0 ? Role.CopyVector : Role.MoveWord;
      result = out.putLane(entryForLanes(role, lanes, bits), sources[words[word] / words.length], word, result);
    }
  }
  return result;
}

/** Returns the operand that holds the result; 0 if the mask has only holes. */
export function emitShuffle(out: Emitter, given: Mask, givenBits: i32, sources: Operand[]): Operand {
  const used = sourcesOf(given);
  if (used === 0) return 0;
  const first = sources[ctz(used)];
  const misplaced = countMisplaced(given);
  if (misplaced === 0) return first;
  const size = given.length * givenBits;
  const mask = parameter(Parameter.WidensShuffles) !== 0 ? widened(given, size >> 6) : given;
  const lanes = mask.length;
  const bits = size / lanes;
  const common = commonEntry(mask);
  const broadcast = entryForLanes(common % lanes === 0 ? Role.BroadcastFirst : Role.BroadcastLane, lanes, bits);
  if (common >= 0 && broadcast !== 0) return out.putLane(broadcast, first, common % lanes);
  const fixed = emitFixed(out, mask, bits, sources);
  if (fixed !== 0) return fixed;
  const count = popcnt(used) as i32;
  const last = sources[31 - clz(used)];
  const family = entryForLanes(roleOf(mask, BLOCK_BITS / bits, count > 1), lanes, bits);
  if (family !== 0) return out.put(family, first, last, 0, max(1, count - 1));
  const byBlock = entryForLanes(Role.TakeFromBlock, lanes, bits);
  if (byBlock !== 0) return out.put(byBlock, first, last, 0, countSourceBlocks(mask, BLOCK_BITS / bits));
  if (misplaced > 1 || bits >= WORD_BITS) return emitMoves(out, mask, bits, sources);
  return out.put(entryForLanes(Role.ReplaceLane, lanes, bits), first, last);
}

/** Stand in for the operands of a mask that is only priced. */
const ANY_SOURCES: Operand[] = [1, 1, 1, 1];

/** What `emitShuffle` would cost, for a mask of up to four sources. */
export function priceShuffle(mask: Mask, bits: i32): i32 {
  const tally = new Tally();
  emitShuffle(tally, mask, bits, ANY_SOURCES);
  return tally.cost;
}
