// Lays out the vector code of a block anew: the order and the width of its lanes, and the form of each access.
// region/ reads the block as terms, plan/ searches for the cheapest steps with the help of x86/ or mve/, and emit/ builds them.
import { Parameter, Strategy } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { dominatorOrder } from "../../graph/dominators.ts";
import { hasTrait } from "../../graph/function.ts";
import { Marks } from "../../graph/marks.ts";
import { blockOf, hasAnyFlag, nextOf, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector } from "../../graph/types.ts";
import { Family, Flag, inFamily, isTerminatorOp, Node, Op, Trait } from "../../ir.ts";
import { commit, setJudge } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { sweep } from "../../rewrite/sweep.ts";
import { uses } from "../mod.ts";
import { proposePlan } from "./emit/mod.ts";
import { hasWidestRegisters, mayUse } from "./machine.ts";
import {
  canLiftIntegersOnMve,
  canLiftOnMve,
  EXPLICIT_PREDICATION,
  estimateOnMve,
  estimateTreeOnMve,
} from "./mve/costs.ts";
import { REGISTER_BYTES } from "./mve/loads.ts";
import { MvePlanner } from "./mve/planner.ts";
import { keepTailPredication } from "./mve/predication.ts";
import { pinEarlierLayouts, pinProposedLayout } from "./pins.ts";
import { Choices, Decision } from "./plan/choices.ts";
import { Planner } from "./plan/planner.ts";
import { neededSteps, pricePlan } from "./plan/price.ts";
import { findLayout, makePlan } from "./plan/search.ts";
import { INSTRUCTION } from "./plan/step.ts";
import { Conversions } from "./region/conversions.ts";
import { fillRegion } from "./region/mod.ts";
import { Region } from "./region/region.ts";
import { NOT_FUSED, widenedTreeOf } from "./widened.ts";
import { canLiftOnX86, estimateOnX86, estimateTreeOnX86 } from "./x86/costs.ts";
import { counterOf, countToZero } from "./x86/counter.ts";
import { X86Planner } from "./x86/planner.ts";

const LAYOUT = defineCombine(
  "vector-layout",
  "Choose the lane order, lane width and accesses of a block's vector code",
);

function makeX86Planner(region: Region, choices: Choices): Planner {
  const widest = min(region.registerBytes, max(16, 1 << (32 - clz(region.widestBytes - 1))));
  return new X86Planner(region, choices, widest >> choices.choose(Decision.RegisterSize, 0, widest > 16 ? 2 : 1));
}

function makeMvePlanner(region: Region, choices: Choices): Planner {
  return new MvePlanner(region, choices, REGISTER_BYTES);
}

/** Without lanes that move or change their width, a block has nothing to gain. One with a gather is left to `Gathers`. */
function isCandidate(block: Node): bool {
  let mayGain = false;
  for (let node = nextOf(block); !isTerminatorOp(opOf(node)); node = nextOf(node)) {
    const op = opOf(node);
    if (op === Op.MaskedGather && uses(Strategy.Gathers)) return false;
    // It has been laid out before, or the estimate does not know what llc finds around its freeze.
    if (isFixedVector(typeOf(node)) && (op === Op.Freeze || hasAnyFlag(node, Flag.Pinned))) return false;
    const converts = op === Op.FPToSI || op === Op.FPToUI || op === Op.SIToFP || op === Op.UIToFP;
    const moves =
      inFamily(op, Family.Resize | Family.Shift | Family.BitOrder | Family.MinMax | Family.LaneMove) ||
      op === Op.MaskedGather;
    mayGain = mayGain || op === Op.MaskedScatter || ((converts || moves) && isFixedVector(typeOf(node)));
  }
  return mayGain;
}

const fused = new Marks();

/** 0 unless llc fuses a tree that ends in `root`, whose nodes are then marked. */
function estimateTree(root: Node, region: Region, isMve: bool): i32 {
  const tree = widenedTreeOf(root);
  if (tree === null) return 0;
  const cost = isMve ? estimateTreeOnMve(tree) : estimateTreeOnX86(tree, region.registerBytes);
  if (cost === NOT_FUSED) return 0;
  for (let index = 0; index < tree.nodes.length; index++) fused.add(tree.nodes[index]);
  return cost;
}

function estimate(region: Region, isMve: bool): i32 {
  const permutesWords = parameter(Parameter.VectorBits) === 512;
  let cost = 0;
  fused.clear();
  for (let index = region.replaced.length - 1; index >= 0; index--) {
    const node = region.replaced[index];
    cost += estimateTree(node, region, isMve);
    if (fused.find(node) < 0)
      cost += isMve ? estimateOnMve(node) : estimateOnX86(node, region.registerBytes, permutesWords);
  }
  const reverses = isMve && region.isPredicated && region.replaced.some((node: Node) => opOf(node) === Op.BSwap);
  return reverses ? cost + EXPLICIT_PREDICATION : cost;
}

function layOutBlock(block: Node): void {
  const isMve = uses(Strategy.MveLayouts);
  if (!isCandidate(block) || !mayUse(isMve ? "mve" : "avx2")) return;
  const region = new Region(block, isMve);
  const handles = !isMve ? canLiftOnX86 : mayUse("mve.fp") ? canLiftOnMve : canLiftIntegersOnMve;
  if (!fillRegion(region, handles, new Conversions(isMve, parameter(Parameter.VectorBits) === 512))) return;
  // Shuffles of registers alone are priced better one by one.
  if (region.streamCount === 0 && region.preheader === 0) return;
  region.registerBytes = isMve ? REGISTER_BYTES : hasWidestRegisters() ? 64 : 32;
  const before = estimate(region, isMve);
  const makePlanner = isMve ? makeMvePlanner : makeX86Planner;
  const layout = findLayout(region, makePlanner, before - max(INSTRUCTION >> 1, before >> 5));
  if (layout === null) return;
  const planner = makePlan(region, layout.choices, makePlanner);
  const order = neededSteps(planner);
  pricePlan(planner, order);
  proposePlan(planner, order);
  pinProposedLayout();
  commit(LAYOUT);
}

function hasCandidate(): bool {
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    if (isCandidate(block) || (uses(Strategy.X86Layouts) && counterOf(block) !== 0)) return true;
  }
  return false;
}

function takesLayouts(): bool {
  if (!uses(Strategy.X86Layouts | Strategy.MveLayouts) || !hasTrait(Trait.KnownLayout)) return false;
  return !hasTrait(Trait.BigEndian | Trait.StrictFloat);
}

/** Pins what no pass may simplify, because llc makes better code of it as it stands. */
export function keepVectorForms(): void {
  if (takesLayouts()) pinEarlierLayouts();
  if (uses(Strategy.MveLayouts)) keepTailPredication();
}

/** True if anything changed. */
export function layOutVectors(): bool {
  if (!takesLayouts() || !hasCandidate()) return false;
  setJudge(null, false);
  return sweep((node: Node): void => {
    if (!isTerminatorOp(opOf(node))) return;
    layOutBlock(blockOf(node));
    if (uses(Strategy.X86Layouts)) countToZero(blockOf(node));
  });
}
