// How often each block runs for one call of the function, found on first use. Branch weights decide where the IR has
// them. Elsewhere a loop takes a fixed number of turns, and the ways that stay in it are equally likely.

import { blocks } from "../graph/blocks.ts";
import { dominatorOrder, dominatorRank } from "../graph/dominators.ts";
import { edgesChanged } from "../graph/events.ts";
import { detailOf, operand, operandCount, opOf, terminatorOf } from "../graph/nodes.ts";
import { Chance, List, Node, Op } from "../ir.ts";
import { isBlockInLoop, isHeader, Loop, loopOfBlock } from "./loops.ts";

const TURNS: f64 = 16;
const MOST_TURNS: f64 = 1024;
/** A run of guessed branches says little, so it leaves a block this share of its loop's turns. */
const LEAST_GUESSED_SHARE: f64 = 0.125;
/** Bounds that keep deep nests and long runs of weighted branches within the range of a float. */
const RAREST: f64 = 1e-12;
const MOST_FREQUENT: f64 = 1e12;

// By block position, each as the bits of an `f32`.
const frequencies = new List();
/** For a header: how often its loop is entered. */
const entries = new List();
/** For a header: the sum of the chances of its loop's weighted exits. */
const exitChances = new List();
// By loop.
const exitCounts = new List();
const guessedExitCounts = new List();

edgesChanged.subscribe(() => {
  frequencies.clear();
});

function numberAt(list: List, position: i32): f64 {
  return reinterpret<f32>(list.get(position)) as f64;
}

function addAt(list: List, position: i32, number: f64): void {
  list.set(position, reinterpret<i32>((numberAt(list, position) + number) as f32));
}

/** The chance that a branch's weights give to its operand, or -1 if it has none. */
function weightedChance(terminator: Node, index: i32): f64 {
  if (opOf(terminator) !== Op.Br || detailOf(terminator) === 0) return -1;
  const first = (detailOf(terminator) as f64) / (Chance.Certain as f64);
  return index === 1 ? first : 1 - first;
}

function leaves(loop: Loop, target: Node): bool {
  return opOf(target) === Op.Block && !isBlockInLoop(target, loop);
}

function countExits(block: Node): void {
  const loop = loopOfBlock(block);
  const terminator = terminatorOf(block);
  for (let index = 0; index < operandCount(terminator); index++) {
    if (!leaves(loop, operand(terminator, index))) continue;
    exitCounts.set(loop, exitCounts.get(loop) + 1);
    const chance = weightedChance(terminator, index);
    if (chance >= 0) addAt(exitChances, loop, chance);
    else guessedExitCounts.set(loop, guessedExitCounts.get(loop) + 1);
  }
}

function turnsOf(loop: Loop): f64 {
  const isGuessed = exitCounts.get(loop) === 0 || guessedExitCounts.get(loop) > 0;
  return isGuessed ? TURNS : max(1, min(MOST_TURNS, 1 / numberAt(exitChances, loop)));
}

/** Turns what has flowed into a block into its frequency. */
function settle(block: Node): f64 {
  const position = detailOf(block);
  const loop = loopOfBlock(block);
  let frequency = max(RAREST, numberAt(frequencies, position));
  if (isHeader(block)) {
    addAt(entries, position, frequency);
    frequency = min(MOST_FREQUENT, frequency * turnsOf(loop));
  } else frequency = min(frequency, numberAt(frequencies, loop));
  frequencies.set(position, reinterpret<i32>(frequency as f32));
  return frequency;
}

function passOn(block: Node, frequency: f64): void {
  const loop = loopOfBlock(block);
  const terminator = terminatorOf(block);
  let ways = 0;
  for (let index = 0; index < operandCount(terminator); index++) {
    const target = operand(terminator, index);
    if (opOf(target) === Op.Block && !leaves(loop, target)) ways++;
  }
  const guess = max(frequency / max(1, ways), min(frequency, numberAt(frequencies, loop) * LEAST_GUESSED_SHARE));
  for (let index = 0; index < operandCount(terminator); index++) {
    const target = operand(terminator, index);
    if (opOf(target) !== Op.Block || dominatorRank(target) <= dominatorRank(block)) continue;
    const chance = weightedChance(terminator, index);
    const flow = chance >= 0 ? frequency * chance : guess;
    addAt(frequencies, detailOf(target), leaves(loop, target) ? numberAt(entries, loop) / exitCounts.get(loop) : flow);
  }
}

/** In dominator order, every edge but a back edge leads forward. */
function findFrequencies(): void {
  frequencies.reset(blocks.length);
  entries.reset(blocks.length);
  exitChances.reset(blocks.length);
  exitCounts.reset(blocks.length);
  guessedExitCounts.reset(blocks.length);
  for (let index = 0; index < dominatorOrder.length; index++) countExits(dominatorOrder.get(index));
  addAt(frequencies, 0, 1);
  for (let index = 0; index < dominatorOrder.length; index++) {
    passOn(dominatorOrder.get(index), settle(dominatorOrder.get(index)));
  }
}

/** 1 for the entry block. */
export function frequencyOf(block: Node): f64 {
  if (frequencies.length === 0) findFrequencies();
  return max(RAREST, numberAt(frequencies, detailOf(block)));
}

/** How often a loop is entered. */
export function entriesOf(loop: Loop): f64 {
  if (frequencies.length === 0) findFrequencies();
  return numberAt(entries, loop);
}
