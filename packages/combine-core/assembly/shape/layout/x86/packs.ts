// Narrowing on x86, and taking unlike lanes apart. Both work within blocks.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Decision } from "../plan/choices.ts";
import { naturalWidth } from "../plan/forms.ts";
import { planByBlending } from "../plan/lanes.ts";
import { Planner } from "../plan/planner.ts";
import { beforeSaturation, withFittingConstants } from "../plan/saturation.ts";
import { INSTRUCTION, Step } from "../plan/step.ts";
import { bitwise, field, signed, unsigned } from "../terms/arithmetic.ts";
import { allFit, Bundle, deal, hasOneShape, holes, isAll, leaderOf, strideOf } from "../terms/bundle.ts";
import { Source, SourceKind } from "../terms/source.ts";
import { HOLE, Kind, Term } from "../terms/term.ts";
import { planShiftedWords } from "./clamps.ts";
import { anyBytes, BLOCK, BYTE_BLEND, blend, pick, pickWords, unpack } from "./shuffles.ts";

/** The same terms in lanes of twice the width: two registers for each, in the order in which a pack joins them. */
export function beforePacking(planner: Planner, bundle: Bundle, bits: i32): Bundle {
  const count = planner.laneCount(bits);
  const half = 64 / bits;
  const wide = holes(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) {
    const run = (lane % count) / half;
    wide[(lane & -count) + (run & 1) * (count >> 1) + (run >> 1) * half + (lane % half)] = bundle[lane];
  }
  return wide;
}

/** A side that holds nothing takes the other's register. */
export function packedSide(planner: Planner, wide: Bundle, steps: Step[], index: i32, bits: i32): Step {
  return steps[leaderOf(planner.registerOf(wide, index, bits)) === HOLE ? index ^ 1 : index];
}

/** See `Planner.narrow`. */
export function planByPacking(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  if (bits === 64) return planner.fail(bundle, bits);
  let wide = withFittingConstants(beforePacking(planner, bundle, bits), bits);
  const isSigned = !allFit(wide, bits, false) && allFit(wide, bits, true);
  let inputs = bits === 8 ? planShiftedWords(planner, wide, isSigned) : null;
  if (inputs === null && bits < 32) {
    for (let lane = 0; lane < wide.length && !isSigned; lane++) wide[lane] = unsigned(wide[lane], bits);
    wide = beforeSaturation(wide, bits, isSigned, true);
  }
  if (inputs === null) inputs = planner.lanes(wide, 2 * bits, bits < 32 ? -1 : demand);
  const steps = new Array<Step>(inputs.length >> 1);
  for (let index = 0; index < steps.length; index++) {
    const x = packedSide(planner, wide, inputs, 2 * index, 2 * bits);
    const y = packedSide(planner, wide, inputs, 2 * index + 1, 2 * bits);
    const op = isSigned ? MachineOp.PackSigned : MachineOp.PackUnsigned;
    steps[index] = bits < 32 ? planner.intrinsic(op, bits, x, y) : pickWords(planner, x, y, [0, 2, 4, 6]);
  }
  return steps;
}

/** Like `Planner.narrow` for lanes of 16 bits. No lane leaves its word, so none has to be put in order. */
export function planEvenAndOdd(planner: Planner, bundle: Bundle, demand: i64): Step[] {
  const steps = planner.lanes(deal(bundle, 0), 32, demand).slice();
  const odd = planner.lanes(
    deal(bundle, 1).map<Term>((term: Term) => field(term, -16)),
    32,
    demand << 16,
  );
  const picks = anyBytes(planner.registerBytes).map<i32>((_: i32, at: i32) => (at % BLOCK) + (at & 2) * (BLOCK >> 1));
  for (let index = 0; index < steps.length; index++) steps[index] = blend(planner, steps[index], odd[index], picks);
  return steps;
}

/** Every second or fourth element of memory, by packs. The instructions before those need no load of their own. */
export function planPackedLoads(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  if (bits > 16 || !isAll(bundle, Kind.Load) || !hasOneShape(bundle)) return null;
  const leader = leaderOf(bundle);
  const source = leader.source as Source;
  const stride = 8 * strideOf(bundle);
  if (bits === 8 && 8 * strideOf(bundle.slice(1, 4)) !== stride) return null;
  const fits = source.kind === SourceKind.Memory && leader.bits <= bits && (stride === 2 * bits || stride === 32);
  if (!fits || stride === bits || !planner.choices.decide(Decision.Narrowing, 0, true)) return null;
  const isTop = leader.bits === bits && stride === 2 * bits && (8 * (leader.position - source.start)) % stride === bits;
  const loads = isTop ? bundle.map<Term>((term: Term) => signed(term, term.bits)) : bundle;
  return planByPacking(planner, loads, bits, demand);
}

/** After how many lanes the kinds of terms in a block repeat, or 0. Where all have one shape, their families count. */
function periodOf(bundle: Bundle, bits: i32): i32 {
  const count = 128 / bits;
  const isAlike = hasOneShape(bundle);
  for (let period = 2; period <= count >> 1; period++) {
    let repeats = true;
    for (let lane = period; lane < bundle.length && repeats; lane++) {
      const term = bundle[lane];
      const earlier = bundle[lane - period];
      const isPadding = term === HOLE && (!isAlike || lane % count === count - 1 || bundle[lane + 1] === HOLE);
      if (lane % count < period || isPadding || (term === HOLE && earlier === HOLE)) continue;
      repeats =
        term !== HOLE && earlier !== HOLE && (isAlike ? term.family === earlier.family : term.shape === earlier.shape);
    }
    if (repeats) return period;
  }
  return 0;
}

/** Sorts each block by field, so that like terms come from the same wide registers. Null if there is no room. */
function planByFields(planner: Planner, bundle: Bundle, bits: i32, demand: i64, period: i32): Step[] | null {
  const count = 128 / bits;
  const room = count >> (32 - clz(period - 1));
  const laneBytes = bits >> 3;
  const sorted = holes(bundle.length);
  const picks = anyBytes(planner.registerBytes);
  for (let lane = 0; lane < bundle.length; lane++) {
    if (bundle[lane] === HOLE) continue;
    const record = (lane % count) / period;
    if (record >= room) return null;
    const place = ((lane % count) % period) * room + record;
    sorted[(lane & -count) + place] = bundle[lane];
    for (let byte = 0; byte < laneBytes; byte++)
      picks[(lane * laneBytes + byte) % picks.length] = place * laneBytes + byte;
  }
  const steps = planner.narrow(sorted, bits, demand);
  for (let index = 0; index < steps.length; index++) steps[index] = pick(planner, [steps[index]], picks);
  return steps;
}

/** The even and the odd runs of `size` bytes are computed apart. Null if one of those is empty. */
export function planByUnpacking(planner: Planner, bundle: Bundle, bits: i32, demand: i64, size: i32): Step[] | null {
  const count = planner.laneCount(bits);
  const registers = bundle.length / count;
  const half = 64 / bits;
  const sides: Step[][] = [];
  for (let side = 0; side < 2; side++) {
    const dealt = deal(bundle, side, 2, (8 * size) / bits);
    if (leaderOf(dealt) === HOLE || leaderOf(deal(bundle, 1 - side, 2, (8 * size) / bits)) === HOLE) return null;
    const joined = holes(((registers + 1) >> 1) * count);
    for (let lane = 0; lane < dealt.length; lane++) {
      const register = (2 * lane) / count;
      const block = (lane % (count >> 1)) / half;
      joined[(register >> 1) * count + (2 * block + (register & 1)) * half + (lane % half)] = dealt[lane];
    }
    sides.push(planner.lanes(joined, bits, demand));
  }
  const steps = new Array<Step>(registers);
  for (let index = 0; index < registers; index++)
    steps[index] = unpack(planner, sides[0][index >> 1], sides[1][index >> 1], size, index & 1);
  return steps;
}

/** The even lanes are the low halves of wider ones, and the odd lanes the high halves. Null if one could spill over. */
function planInWords(planner: Planner, bundle: Bundle, bits: i32): Step[] | null {
  const words = holes(bundle.length >> 1);
  for (let lane = 0; lane < words.length; lane++) {
    const low = bundle[2 * lane];
    const high = bundle[2 * lane + 1];
    if (low.mayStray) return null;
    if (low === HOLE || high === HOLE) words[lane] = low === HOLE ? field(high, -bits) : low;
    else words[lane] = bitwise(Kind.Or, unsigned(low, bits), field(high, -bits));
  }
  const steps = planner.lanes(words, 2 * bits, -1);
  for (let index = 0; index < steps.length; index++) steps[index].mustBeDefined = true;
  return steps;
}

enum Separation {
  Packing,
  InWords,
  Blending,
  /** Plus the logarithm of the size. */
  Unpacking,
}

/** How records of bytes are taken apart all the way down. One change at a time would not get from one to another. */
enum Style {
  ByWidth,
  Planes,
  Words,
  Count,
}

function likelyWay(planner: Planner, bundle: Bundle, bits: i32, period: i32): i32 {
  const laneSize = ctz(bits >> 3);
  const style =
    bits === 8 && popcnt(period) === 1 ? planner.choices.choose(Decision.Style, 0, Style.Count) : Style.ByWidth;
  if (style === Style.Planes) return Separation.Unpacking;
  if (style === Style.Words) return period === 2 ? Separation.InWords : Separation.Unpacking + ctz(period >> 1);
  if (bits < 64 && max(planner.leastBits, naturalWidth(planner, bundle)) > bits) return Separation.Packing;
  return Separation.Unpacking + (period === 0 && !hasOneShape(bundle) ? 3 : laneSize);
}

/** See `Planner.separate`. `level` tells the separations within one another apart. */
export function planApart(planner: Planner, bundle: Bundle, bits: i32, demand: i64, level: i32): Step[] {
  const period = periodOf(bundle, bits);
  const laneSize = ctz(bits >> 3);
  const ways = [likelyWay(planner, bundle, bits, period)];
  for (let way = 0; way <= Separation.Unpacking + 3; way++) {
    const isWider = way === Separation.Packing || way === Separation.InWords;
    const fits =
      way >= Separation.Unpacking ? way - Separation.Unpacking >= laneSize : isWider ? bits < 32 : !hasOneShape(bundle);
    if (
      fits &&
      way !== ways[0] &&
      (period !== 0 || hasOneShape(bundle) || way === Separation.Blending || way === Separation.Unpacking + 3)
    )
      ways.push(way);
  }
  const way =
    ways[
      planner.choices.choose(
        Decision.Separation,
        leaderOf(bundle).shape + bits + 128 * (level + 8 * ways[0]),
        ways.length,
      )
    ];
  let steps: Step[] | null = null;
  if (way === Separation.Packing)
    steps = period === 0 ? planner.narrow(bundle, bits, demand) : planByFields(planner, bundle, bits, demand, period);
  else if (way === Separation.InWords) steps = planInWords(planner, bundle, bits);
  else if (way >= Separation.Unpacking)
    steps = planByUnpacking(planner, bundle, bits, demand, 1 << (way - Separation.Unpacking));
  return steps !== null ? steps : planByBlending(planner, bundle, bits, demand, bits === 8 ? BYTE_BLEND : INSTRUCTION);
}
