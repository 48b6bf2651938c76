// What an attempt must do to be kept, in each pass. `id` is the number of its rewrite.

import { Parameter } from "../../target/vocabulary.ts";
import { loopOf, NO_LOOP } from "../analysis/loops.ts";
import { hasUnpricedVectors, parameter } from "../cost/description.ts";
import { costOfLoop, RegisterFile } from "../cost/loop_cost.ts";
import { gainAt, Price, priceProposal } from "../cost/price/price.ts";
import { principalTypeOf } from "../cost/select/patterns.ts";
import { addsNoWork, makesVectorWork } from "../cost/unpriced.ts";
import { flagsOf, isConstant, isHeldConstant, operand, opOf } from "../graph/nodes.ts";
import { added, Change, changes, dying, subjectOf } from "../graph/proposal.ts";
import { isVector } from "../graph/types.ts";
import { useCount } from "../graph/uses.ts";
import { Flag, Op } from "../ir.ts";

let firstTrustedRule: i32 = 0;
let endTrustedRule: i32 = 0;

/** Lets a range of rules, the user's own, fire whatever they cost. */
export function trustRules(firstId: i32, endId: i32): void {
  firstTrustedRule = firstId;
  endTrustedRule = endId;
}

/** Deleting a value, or finding that it is constant, is always right, and opens the way to more. */
function onlyRemoves(): bool {
  for (let at = 0; at < changes.length; at += 3) {
    const value = changes.get(at + 2);
    if (changes.get(at) !== Change.Replace || (value !== 0 && !isConstant(value))) return false;
  }
  return true;
}

/** Each user is priced on its own when it asks for the number instead. */
function releasesHeldConstant(): bool {
  const subject = subjectOf(0);
  return parameter(Parameter.HoldsConstants) !== 0 && isHeldConstant(subject) && useCount(subject) > 0;
}

export function isTrusted(id: i32): bool {
  return id >= firstTrustedRule && id < endTrustedRule;
}

function hasPrice(): bool {
  return !hasUnpricedVectors() || !makesVectorWork();
}

export function cannotLose(id: i32): bool {
  return isTrusted(id) || addsNoWork();
}

export function hasTrustedRules(): bool {
  return endTrustedRule > firstTrustedRule;
}

function keepIf(pays: bool, price: Price): bool {
  if (pays) price.settle();
  return pays;
}

function isScalarAttempt(): bool {
  return !isVector(principalTypeOf(subjectOf(0)));
}

/** A scalar rewrite that saves a loop nothing can still lose what the code generator or a later shape would match. */
function onlyDisturbs(price: Price): bool {
  if (price.saving > 0 || price.loop === NO_LOOP || !isScalarAttempt()) return false;
  if (added.length > 0 && added.length >= dying.length) return true;
  // Where registers run short, any change moves the spills, and no price says where.
  return costOfLoop(price.loop).spare(RegisterFile.Integers) <= 0;
}

/** The commonest rewrite by far, so it has no price. No pattern loses by it, but a loop may get other counters. */
function onlyAddsFlags(): bool {
  if (changes.length !== 3 || changes.get(0) !== Change.Flags) return false;
  return (flagsOf(subjectOf(0)) & Flag.Keywords & ~changes.get(2)) === 0 && isScalarAttempt();
}

/** A GEP that moves nowhere goes without a price, as it does before the first sweep. */
function dropsIdleAddress(): bool {
  const subject = subjectOf(0);
  if (changes.length !== 3 || changes.get(0) !== Change.Replace || opOf(subject) !== Op.GetElementPtr) return false;
  return changes.get(2) === operand(subject, 0);
}

export function isNoDearer(id: i32): bool {
  if (isTrusted(id)) return true;
  if (releasesHeldConstant()) return false;
  if (onlyRemoves() || dropsIdleAddress()) return true;
  if (onlyAddsFlags()) return loopOf(subjectOf(0)) === NO_LOOP;
  if (!hasPrice()) return false;
  const price = priceProposal();
  return keepIf(price.saving >= 0 && !onlyDisturbs(price), price);
}

export function isCheaper(_id: i32): bool {
  if (!hasPrice()) return false;
  const price = priceProposal();
  return keepIf(gainAt(price) > 0, price);
}
