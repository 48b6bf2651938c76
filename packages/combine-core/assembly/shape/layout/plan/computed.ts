// Operating before splitting. Like terms whose loads lie side by side are computed in that order and in their own
// width, and the lanes that are wanted are then read from the result as if from memory.
import { loadFrom, wrap } from "../terms/arithmetic.ts";
import { allFit, Bundle, holes, leaderOf } from "../terms/bundle.ts";
import { Source } from "../terms/source.ts";
import { HOLE, Term } from "../terms/term.ts";
import { Decision } from "./choices.ts";
import { naturalWidth } from "./forms.ts";
import { ComputedSource, Planner } from "./planner.ts";
import { Step } from "./step.ts";

/** At least so many of ten elements must be needed. */
const LEAST_DENSITY = 7;

class Spacing {
  first: i32 = i32.MAX_VALUE;
  last: i32 = i32.MIN_VALUE;
  pitch: i32 = 0;

  constructor(members: Term[]) {
    for (let index = 0; index < members.length; index++) {
      const position = members[index].position;
      this.first = min(this.first, position);
      this.last = max(this.last, position);
      for (let rest = abs(position - members[0].position); rest !== 0; ) {
        const remainder = this.pitch % rest;
        this.pitch = rest;
        rest = remainder;
      }
    }
    this.pitch = max(1, this.pitch);
  }

  /** Leaves a slot for each element of memory, whether a term is computed from it or not. */
  spreadOut(start: i32, pitch: i32): void {
    this.first -= (this.first - start) % this.pitch;
    this.pitch = pitch;
  }

  slotOf(term: Term): i32 {
    return (term.position - this.first) / this.pitch;
  }

  get slots(): i32 {
    return (this.last - this.first) / this.pitch + 1;
  }
}

/** Whether, within some block of 16 bytes, the lanes are not consecutive elements. */
function isStrided(bundle: Bundle, spacing: Spacing, bits: i32): bool {
  const blockLanes = 128 / bits;
  for (let lane = 0, previous = -blockLanes; lane < bundle.length; lane++) {
    if (bundle[lane] === HOLE) continue;
    const isSameBlock = (lane & -blockLanes) === (previous & -blockLanes);
    if (isSameBlock && spacing.slotOf(bundle[lane]) - spacing.slotOf(bundle[previous]) !== lane - previous) return true;
    previous = lane;
  }
  return false;
}

function sourceFor(planner: Planner, members: Term[], spacing: Spacing, bits: i32): ComputedSource {
  const id = members[0].family + bits + spacing.pitch;
  if (planner.computedSources.has(id)) return planner.computedSources.get(id);
  const source = new ComputedSource(id, holes(spacing.slots), bits);
  for (let index = 0; index < members.length; index++) source.elements[spacing.slotOf(members[index])] = members[index];
  source.end = (((spacing.slots * bits) >> 3) + planner.registerBytes - 1) & -planner.registerBytes;
  planner.computedSources.set(id, source);
  return source;
}

/** The terms as loads from an array of their like. Null if that is not possible or, unless it `isOnlyWay`, not chosen. */
export function asComputedLoads(planner: Planner, bundle: Bundle, bits: i32, isOnlyWay: bool): Bundle | null {
  const leader = leaderOf(bundle);
  const isWorthwhile = leader.loadCount > 1 || leader.operationCount > 1 || leader.uses > 1;
  if (planner.hasFailed || !(isOnlyWay || isWorthwhile) || !planner.region.families.has(leader.family)) return null;
  const members = planner.region.families.get(leader.family);
  let elementBits = naturalWidth(planner, bundle);
  while (elementBits < bits && !allFit(members, elementBits, false) && !allFit(members, elementBits, true))
    elementBits <<= 1;
  if (elementBits > bits) return null;
  const spacing = new Spacing(members);
  if (10 * members.length < LEAST_DENSITY * spacing.slots) return null;
  const hasGaps = 4 * spacing.pitch === elementBits && elementBits === bits && leader.loadCount > 1;
  const isSpread = hasGaps && planner.choices.decide(Decision.OperateFirst, bits, false);
  if (isSpread) spacing.spreadOut((leader.source as Source).start, bits >> 3);
  const strided = isStrided(bundle, spacing, bits);
  if (!strided && elementBits === bits) return null;
  const isDense = 8 * spacing.pitch <= elementBits;
  const repeats = bundle.indexOf(leader) !== bundle.lastIndexOf(leader) && leader.operationCount > 1;
  const guess =
    isSpread || repeats || (isDense && (leader.loadCount > 1 || (elementBits < bits && leader.operationCount > 2)));
  const subject = (elementBits + bits) * 4 + (strided ? 2 : 0) + (guess ? 1 : 0);
  if (!isOnlyWay && !planner.choices.decide(Decision.OperateFirst, subject, guess)) return null;
  const source = sourceFor(planner, members, spacing, elementBits);
  const isSigned = elementBits < bits && !allFit(members, elementBits, false);
  const loads = holes(bundle.length);
  for (let lane = 0; lane < loads.length; lane++) {
    const term = bundle[lane];
    if (term === HOLE) continue;
    const slot = spacing.slotOf(term);
    if (slot < 0 || slot >= source.elements.length || source.elements[slot] !== term || source.bits !== elementBits)
      return null;
    loads[lane] = wrap(loadFrom(source, (slot * elementBits) >> 3, elementBits), elementBits, isSigned);
  }
  return loads;
}

/** Like `Planner.shortcut`. */
export function planFromComputed(
  planner: Planner,
  bundle: Bundle,
  bits: i32,
  demand: i64,
  isOnlyWay: bool,
): Step[] | null {
  const loads = asComputedLoads(planner, bundle, bits, isOnlyWay);
  if (loads === null) return null;
  const steps = planner.lanes(loads, bits, demand);
  if (!planner.hasFailed) return steps;
  planner.hasFailed = false;
  return null;
}
