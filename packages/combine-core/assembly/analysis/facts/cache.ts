// The facts of each value where it is defined, computed on demand from those of its operands.

import { instructionChanged, sweepStarted } from "../../graph/events.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { flagsOf, hasAnyFlag, opOf, typeOf } from "../../graph/nodes.ts";
import { field } from "../../graph/rows.ts";
import { bitsOf, hasFloatLanes, hasIntegerLanes } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, isInstructionOp, isIntrinsicOp, isPureOp, List, Node, NodeField, Op } from "../../ir.ts";
import { callsIntrinsic } from "../attributes.ts";
import { copyFacts, FACTS_BYTES, Facts } from "./facts.ts";

const DEEPEST = 32;
/** How many values one loop phi may evaluate, with all the guesses that it and the phis it reaches make. */
const GUESS_BUDGET = 48;
/** Past this many users it is cheaper to forget everything than to find out which of them are cached. */
const MOST_USERS_FOLLOWED = 256;

/** Facts, and then a stamp. */
const rows = new NodeTable(FACTS_BYTES + 8);
/** A row is cached if its stamp is this, and watched if it is one less: it has no facts, but others rely on its shape. */
let cachedStamp: u32 = 2;
let depth = 0;

/** The values whose facts rest on a guess. */
const guessed = new List();
let openGuesses = 0;
let guessBudget = 0;
const stale = new List();

const unknownOfWidth = new StaticArray<Facts>(65);
for (let width = 1; width <= 64; width++) unknownOfWidth[width] = new Facts(width);

let compute: (value: Node) => Facts = unknownFacts;

/** Sets what computes the facts of one value. It asks `factsOf` for those of others. */
export function computeFactsWith(transfer: (value: Node) => Facts): void {
  compute = transfer;
}

function stampOf(node: Node): u32 {
  return load<u32>(rows.at(node), FACTS_BYTES);
}

function setStamp(node: Node, stamp: u32): void {
  store<u32>(rows.at(node), stamp, FACTS_BYTES);
}

/** Changes whenever all facts are forgotten. */
export function generationOfFacts(): u32 {
  return cachedStamp;
}

function forgetAllFacts(): void {
  cachedStamp += 2;
  depth = 0;
  openGuesses = 0;
  guessed.clear();
}

/** Says that the facts being computed rely on the operands or flags of `node`, so a change to it must pass on. */
export function watch(node: Node): void {
  if (stampOf(node) !== cachedStamp) setStamp(node, cachedStamp - 1);
}

/** Pointers count as 64 bits wide, of which only the low zeros and being null are ever known. The result is shared. */
export function unknownFacts(value: Node): Facts {
  const width = hasIntegerLanes(typeOf(value)) ? bitsOf(typeOf(value)) : 64;
  return width <= 64 ? unchecked(unknownOfWidth[width]) : new Facts(width);
}

/** A float may be `nofpclass`, and an intrinsic is known by its name. */
function mayHaveFactsInText(value: Node): bool {
  const op = opOf(value);
  if (op !== Op.Argument && op !== Op.Call) return false;
  if (hasFloatLanes(typeOf(value))) return op === Op.Argument || hasAnyFlag(value, Flag.Annotated);
  return op === Op.Call && callsIntrinsic(value);
}

/** Whether a value comes from outside the dataflow graph with no promise, so that only guards can know anything of it. */
export function isOpaque(value: Node): bool {
  const op = opOf(value);
  const isOpaqueResult = isInstructionOp(op) && !isPureOp(op) && !isIntrinsicOp(op) && op !== Op.Alloca;
  if (op !== Op.Argument && !isOpaqueResult) return false;
  if (mayHaveFactsInText(value)) return false;
  return (field(value, NodeField.Range) | (flagsOf(value) & (Flag.NonNull | Flag.FastMath))) === 0;
}

/** Stores facts. While a guess is open, they last until it is closed. */
export function remember(value: Node, facts: Facts): Facts {
  const row = rows.at(value);

  store<u32>(row, cachedStamp, FACTS_BYTES);
  if (openGuesses > 0) guessed.push(value);
  return copyFacts(facts, row);
}

/** What holds wherever the value is used. The result is shared: copy it before changing it. */
export function factsOf(value: Node): Facts {
  if (isOpaque(value)) return unknownFacts(value);
  const row = rows.at(value);
  if (load<u32>(row, FACTS_BYTES) === cachedStamp) return changetype<Facts>(row);
  if (depth === DEEPEST || (openGuesses > 0 && --guessBudget < 0)) {
    watch(value);
    return unknownFacts(value);
  }
  depth++;
  const facts = compute(value);
  depth--;
  return remember(value, facts);
}

export function isGuessing(): bool {
  return openGuesses > 0;
}

/** Starts a stretch in which remembered facts may be false. Pass the result to `retractSince`. */
export function openGuess(): i32 {
  if (openGuesses++ === 0) guessBudget = GUESS_BUDGET;
  return guessed.length;
}

/** Drops the facts remembered since `mark`. */
export function retractSince(mark: i32): void {
  while (guessed.length > mark) setStamp(guessed.pop(), cachedStamp - 1);
}

export function closeGuess(): void {
  openGuesses--;
}

function markStale(node: Node): void {
  if (stampOf(node) < cachedStamp - 1) return;

  setStamp(node, 0);
  stale.push(node);
}

/** Drops what is cached for it and for all that depend on it. */
function forgetFacts(node: Node): void {
  markStale(node);
  while (stale.length > 0) {
    const value = stale.pop();
    if (useCount(value) > MOST_USERS_FOLLOWED) {
      stale.clear();

      forgetAllFacts();
    } else for (let use = firstUse(value); use !== 0; use = nextUse(use)) markStale(userOf(use));
  }
}

instructionChanged.subscribe(forgetFacts);
sweepStarted.subscribe(() => forgetAllFacts());
