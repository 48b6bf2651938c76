// Searches for the cheapest way to do a shuffle in steps. Masks here are in bytes.

import { Cost } from "../../../target/table.ts";
import { Role } from "../../../target/vocabulary.ts";
import { Entry, entryAt, patternsFor, WORD_BITS } from "../../cost/description.ts";
import { costOfEntry } from "../../cost/select/steps.ts";
import { BLOCK_BITS, priceShuffle } from "../../cost/shuffles/lower.ts";
import {
  entryForLanes,
  fixedLane,
  fixedLength,
  holes,
  Mask,
  sourcesOf,
  takesLanes,
  widened,
} from "../../cost/shuffles/masks.ts";
import { functionLoaded } from "../../graph/events.ts";
import { Op } from "../../ir.ts";
import { MaskCache } from "./mask_cache.ts";

export const BYTES: i32 = BLOCK_BITS >> 3;
export const MOST_SOURCES: i32 = 4;
const WORD_BYTES = WORD_BITS >> 3;
/** How many masks one search prices, and how many steps it puts on top of them, selects aside. */
const MOST_PRICED = 1500;
const MOST_STEPS = 2;
/** After so many searches in one function, the rest try only one step. */
const MOST_DEEP_SEARCHES = 1000;
/** No step improves on a shuffle as cheap as this. */
const CHEAP = 2 * Cost.Instruction;

/** An operation on two registers: a `ShuffleVector`, an `FShr` of the second and the first, or a `Select`. */
export class Step {
  constructor(
    readonly op: Op,
    readonly bits: i32,
    readonly mask: Mask,
    readonly entry: Entry,
  ) {}
}

/** A step on the results of two plans, which may be one. Without a step, one shuffle of the sources. */
export class Plan {
  step: Step | null = null;
  first: Plan | null = null;
  second: Plan | null = null;

  constructor(
    readonly mask: Mask,
    public cost: i32,
  ) {}
}

let searchesInFunction = 0;

functionLoaded.subscribe(() => {
  searchesInFunction = 0;
});

const directPrices = new MaskCache();
/** Masks that no step improves. Each round of shaping meets them again. */
const bestDirectly = new MaskCache();

function listSteps(): Step[] {
  const found: Step[] = [];
  for (let at = patternsFor(Op.ShuffleVector); entryAt(at) !== 0; at++) {
    const entry = entryAt(at);
    const lanes = fixedLength(entry);
    // The code generator would merge a step on whole words with the moves before it.
    if (lanes <= BLOCK_BITS / WORD_BITS || lanes > BYTES || !takesLanes(entry, lanes, BLOCK_BITS / lanes)) continue;
    const size = BYTES / lanes;
    const mask = holes(BYTES);
    for (let byte = 0; byte < BYTES; byte++) mask[byte] = fixedLane(entry, byte / size) * size + (byte % size);
    found.push(new Step(Op.ShuffleVector, size << 3, mask, entry));
  }
  for (let size = 2; size <= WORD_BYTES; size <<= 1) {
    const entry = entryForLanes(Role.ShiftLanes, BYTES / size, size << 3);
    for (let amount = 1; entry !== 0 && amount < size; amount++) {
      const mask = holes(BYTES);
      for (let byte = 0; byte < BYTES; byte++)
        mask[byte] = byte + amount + ((byte % size) + amount < size ? 0 : BYTES - size);
      found.push(new Step(Op.FShr, size << 3, mask, entry));
    }
  }
  return found;
}

/** One search, which prices a bounded number of masks. */
class Search {
  private steps: Step[] = listSteps();
  private priced: i32 = 0;

  private priceDirectly(mask: Mask): i32 {
    this.priced++;
    if (popcnt(sourcesOf(mask)) > 2) return 1 << 16;
    const known = directPrices.entryFor(mask);
    if (known.price < 0) {
      const wide = widened(mask, BLOCK_BITS / WORD_BITS);
      known.price = priceShuffle(wide, BLOCK_BITS / wide.length);
    }
    return known.price;
  }

  /** Makes `plan` end with a step, if that is cheaper. With `isShared`, one value is both of the step's operands. */
  private tryStep(plan: Plan, step: Step, isShared: bool, depth: i32, budget: i32): void {
    const limit = min(budget, plan.cost);
    let cost = costOfEntry(step.entry);
    if (cost >= limit) return;
    const first = holes(BYTES);
    const second = isShared ? first : holes(BYTES);
    let sides = 0;
    for (let byte = 0; byte < BYTES; byte++) {
      const wanted = plan.mask[byte];
      if (wanted < 0) continue;
      const from = step.mask[byte];
      const side = from < BYTES ? first : second;
      if (side[from % BYTES] >= 0 && side[from % BYTES] !== wanted) return;
      side[from % BYTES] = wanted;
      sides |= 1 << (from / BYTES);
    }
    const isSelect = step.op === Op.Select;
    if (sides !== 3 && (isShared || isSelect)) return;
    // Two shifts and an or.
    if (sides === 3 && step.op === Op.FShr) cost *= 3;
    const firstPlan = this.search(first, depth - 1, limit - cost);
    cost += firstPlan.cost;
    if (cost >= limit) return;
    const secondPlan = isShared ? firstPlan : this.search(second, isSelect ? depth : depth - 1, limit - cost);
    if (!isShared) cost += secondPlan.cost;
    if (cost >= limit) return;
    plan.cost = cost;
    plan.step = step;
    plan.first = firstPlan;
    plan.second = secondPlan;
  }

  /** The result may cost `budget` or more, but then it need not be the best. */
  private search(mask: Mask, depth: i32, budget: i32): Plan {
    const plan = new Plan(mask, this.priceDirectly(mask));
    if (depth === 0 || plan.cost <= CHEAP) return plan;
    for (let index = 0; index < this.steps.length << 1 && this.priced < MOST_PRICED; index++) {
      this.tryStep(plan, this.steps[index >> 1], (index & 1) !== 0, depth, budget);
    }
    for (let kind = 0; kind < 2 && this.priced < MOST_PRICED; kind++) {
      this.tryStep(plan, selectLikeFirst(mask, kind === 0), false, depth, budget);
    }
    return plan;
  }

  deepen(mask: Mask, mayGoDeep: bool): Plan {
    // A shallow plan bounds the deeper search, and wins a tie.
    const shallow = this.search(mask, 1, i32.MAX_VALUE);
    if (!mayGoDeep || shallow.cost <= CHEAP + Cost.Instruction) return shallow;
    const deep = this.search(mask, MOST_STEPS, shallow.cost);
    return deep.cost < shallow.cost ? deep : shallow;
  }
}

/** Parts the bytes that are like the first from the others: by their source, or by how far they move in a word. */
function selectLikeFirst(mask: Mask, isBySource: bool): Step {
  const choice = holes(BYTES);
  let firstKind = -1;
  for (let byte = 0; byte < BYTES; byte++) {
    const kind = isBySource ? mask[byte] / BYTES : (mask[byte] - byte) & (WORD_BYTES - 1);
    if (firstKind < 0 && mask[byte] >= 0) firstKind = kind;
    choice[byte] = kind === firstKind ? byte : byte + BYTES;
  }
  return new Step(Op.Select, 8, choice, entryForLanes(Role.SelectLanes, BYTES, 8));
}

export function cheapestPlan(mask: Mask): Plan {
  // Counted before the cache is asked, since that outlives the function and must not change its result.
  const mayGoDeep = ++searchesInFunction <= MOST_DEEP_SEARCHES;
  const known = bestDirectly.entryFor(mask);
  if (known.price >= 0) return new Plan(mask, known.price);
  const plan = new Search().deepen(mask, mayGoDeep);
  if (plan.step === null && mayGoDeep) known.price = plan.cost;
  return plan;
}
