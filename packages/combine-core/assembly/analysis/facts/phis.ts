// The facts of a phi. Around a loop they are found by induction: guess from the way in, check along the way back.
import { predecessor, predecessorCount } from "../../graph/blocks.ts";
import { blockOf, operand, operandCount, opOf, terminatorOf } from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { Node, Op } from "../../ir.ts";
import { closeGuess, factsOf, openGuess, remember, retractSince, unknownFacts } from "./cache.ts";
import { factsUnder } from "./conditions.ts";
import { Facts } from "./facts.ts";

const MOST_INPUTS = 64;
const MOST_GUESSES = 4;

/** Refines facts by the branch, if any, that leads from one block to another. */
function alongEdge(facts: Facts, value: Node, from: Node, to: Node): Facts {
  const branch = terminatorOf(from);
  if (opOf(branch) !== Op.Br || operandCount(branch) !== 3 || operand(branch, 1) === operand(branch, 2)) return facts;
  return factsUnder(facts, value, operand(branch, 0), operand(branch, 1) === to);
}

function ofInput(phi: Node, index: i32): Facts {
  const value = operand(phi, index);
  const from = operand(phi, index + 1);
  let facts = factsOf(value);
  if (facts.isConstant) return facts;
  facts = alongEdge(facts, value, from, blockOf(phi));
  return predecessorCount(from) === 1 ? alongEdge(facts, value, predecessor(from, 0), from) : facts;
}

/** Every cycle has an edge that goes back in the order of the sweep. */
function comesBack(phi: Node, index: i32): bool {
  return note(terminatorOf(operand(phi, index + 1)), Note.Order) >= note(phi, Note.Order);
}

function isLoopPhi(phi: Node): bool {
  for (let index = 0; index < operandCount(phi); index += 2) if (comesBack(phi, index)) return true;
  return false;
}

/** A quick test for a phi that merges one constant with values which their edges may fix to the same. */
export function mayBeConstantPhi(phi: Node): bool {
  let constant: Node = 0;
  for (let index = 0; index < operandCount(phi); index += 2) {
    const input = operand(phi, index);
    if (opOf(input) !== Op.Int) continue;
    if (constant !== 0 && constant !== input) return false;
    constant = input;
  }
  return constant !== 0 && !isLoopPhi(phi);
}

/** Joins into `joined`, which may be null, the inputs along edges that go back, or the others. */
function joinInputs(phi: Node, isBack: bool, joined: Facts | null): Facts | null {
  for (let index = 0; index < operandCount(phi); index += 2) {
    if (opOf(operand(phi, index)) === Op.Poison || comesBack(phi, index) !== isBack) continue;
    const facts = ofInput(phi, index);
    joined = joined === null ? facts.copy() : joined.join(facts);
    if ((joined as Facts).isUnknown) break;
  }
  return joined;
}

/** Gives up all that one trip round the loop has loosened, so that the next guess has a chance. */
function widen(guess: Facts, seen: Facts): Facts {
  const result = new Facts(guess.width);
  const lost = (guess.zeros ^ seen.zeros) | (guess.ones ^ seen.ones);
  const stable = (lost & (0 - lost)) - 1;
  result.zeros = seen.zeros & stable;
  result.ones = seen.ones & stable;
  if (seen.unsignedMin === guess.unsignedMin) result.unsignedMin = seen.unsignedMin;
  if (seen.unsignedMax === guess.unsignedMax) result.unsignedMax = seen.unsignedMax;
  if (seen.signedMin === guess.signedMin) result.signedMin = seen.signedMin;
  if (seen.signedMax === guess.signedMax) result.signedMax = seen.signedMax;
  if (seen.isNonZero) result.excludeZero();
  result.isSingleBit = seen.isSingleBit && guess.isSingleBit;
  result.classes = seen.classes;
  return result.tighten();
}

function byInduction(phi: Node, entering: Facts): Facts {
  const mark = openGuess();
  let result = unknownFacts(phi);
  let guess = entering;
  for (let round = 0; round < MOST_GUESSES && !guess.isUnknown; round++) {
    remember(phi, guess);
    const seen = joinInputs(phi, true, entering.copy()) as Facts;
    retractSince(mark);
    if (guess.covers(seen)) {
      result = seen;
      break;
    }
    guess = widen(guess, seen.join(guess));
  }
  closeGuess();
  return result;
}

export function ofPhi(phi: Node): Facts {
  if (operandCount(phi) > 2 * MOST_INPUTS) return unknownFacts(phi);
  const entering = joinInputs(phi, false, null);
  if (entering === null) return unknownFacts(phi);
  if (entering.isUnknown) return entering;
  return isLoopPhi(phi) ? byInduction(phi, entering) : entering;
}
