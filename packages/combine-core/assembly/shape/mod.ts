// The `combine` pass. With a target, canonicalising may not raise the cost and shaping must lower it, so neither can
// undo the other, and where both come to rest a second run rests too.
import { dropNoOps } from "../combines/no_ops.ts";
import { canonicalise, passSettled } from "../combines/visit.ts";
import { hasTrait } from "../graph/function.ts";
import { hasAnyFlag, isConstant, opOf } from "../graph/nodes.ts";
import { Flag, isPureOp, Node, Trait } from "../ir.ts";
import { applyRuleTable } from "../match/matcher.ts";
import { Change, changes, setJudge } from "../rewrite/attempt.ts";
import { findEqualOrRecord } from "../rewrite/numbering.ts";
import { sweep, sweepUntilStable } from "../rewrite/sweep.ts";
import { hasTarget, hasUnpricedVectors, setDescription } from "./description.ts";
import { shapeGathers } from "./gathers/mod.ts";
import { priceAttempt, rateAttempt, settleConstants } from "./price/price.ts";
import { shapeRemainder } from "./remainders.ts";
import { resetVirtualNodes } from "./select/virtual.ts";
import { shapeShuffles } from "./shuffles/mod.ts";
import { shapeSums } from "./sums/mod.ts";
import { addsNoWork, makesVectorWork } from "./unpriced.ts";

/** Prices are local, so a cycle is conceivable. Real functions rest after two or three rounds. */
const MOST_ROUNDS = 8;

let targetRules: usize = 0;
let firstTargetRule: i32 = 0;
let firstTrustedRule: i32 = 0;
let endTrustedRule: i32 = 0;

/** Sets the target of the next functions: its table and that of its rules. Either address can be 0. */
export function useTarget(table: usize, rules: usize, firstRuleId: i32): void {
  setDescription(table);
  targetRules = rules;
  firstTargetRule = firstRuleId;
}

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

function keepIf(pays: bool): bool {
  if (pays) settleConstants();
  return pays;
}

function isTrusted(id: i32): bool {
  return id >= firstTrustedRule && id < endTrustedRule;
}

function hasPrice(): bool {
  return !hasUnpricedVectors || !makesVectorWork();
}

function isNoDearer(id: i32): bool {
  return isTrusted(id) || onlyRemoves() || (hasPrice() && keepIf(priceAttempt() >= 0));
}

function isCheaper(_id: i32): bool {
  return hasPrice() && keepIf(rateAttempt() > 0);
}

function cannotLose(id: i32): bool {
  return isTrusted(id) || addsNoWork();
}

function shape(node: Node): bool {
  if (hasAnyFlag(node, Flag.Pinned)) return false;
  if (isPureOp(opOf(node))) {
    // Lets later attempts reuse the node.
    findEqualOrRecord(node);
    if (targetRules !== 0 && applyRuleTable(targetRules, firstTargetRule, node)) return true;
  }
  return shapeSums(node) || shapeRemainder(node) || shapeGathers(node) || shapeShuffles(node);
}

function canonicaliseWith(judge: ((id: i32) => bool) | null): void {
  setJudge(judge, false);
  sweepUntilStable(canonicalise, passSettled);
  setJudge(null, false);
}

/** False if shaping and canonicalising never came to rest. */
export function combine(): bool {
  if (hasTrait(Trait.OptimizedForSize)) {
    // Nothing here counts bytes, and even a deletion can cost some, by breaking a pattern or changing a loop's registers.
    if (endTrustedRule > firstTrustedRule) canonicaliseWith(isTrusted);
    return true;
  }
  if (!hasTarget()) {
    // With a target even these are priced, or a second run could drop one that the first had kept.
    dropNoOps();
    canonicaliseWith(hasTrait(Trait.KnownMachine) ? cannotLose : null);
    return true;
  }
  resetVirtualNodes();
  let isAtRest = false;
  for (let round = 0; round < MOST_ROUNDS && !isAtRest; round++) {
    setJudge(isNoDearer, false);
    sweepUntilStable(canonicalise);
    setJudge(isCheaper, true);
    isAtRest = !sweep(shape);
  }
  setJudge(null, false);
  return isAtRest;
}
