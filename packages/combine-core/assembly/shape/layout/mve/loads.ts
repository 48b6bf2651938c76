// MVE has no byte shuffle, so a register must be loaded in the right order: plainly, extended, in pairs, or lane by lane.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { widthOf } from "../../../graph/nodes.ts";
import { Fetched, Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step, StepKind } from "../plan/step.ts";
import { field, ones } from "../terms/arithmetic.ts";
import { Bundle, holes, leaderOf, strideOf } from "../terms/bundle.ts";
import { Source, SourceKind, Stream, VectorSource } from "../terms/source.ts";
import { HOLE } from "../terms/term.ts";

export const REGISTER_BYTES = 16;
/** A predicated instruction, and the one that says so. */
export const MASKED = 2 * INSTRUCTION + 2;
const NOT_EVEN = i32.MIN_VALUE;

/** Where lane 0 lies if the loads are `stride` bytes apart, or `NOT_EVEN`. */
function originOf(loads: Bundle, stride: i32): i32 {
  const first = loads.indexOf(leaderOf(loads));
  const origin = loads[first].position - first * stride;
  for (let lane = first; lane < loads.length; lane++) {
    if (loads[lane] !== HOLE && loads[lane].position !== origin + lane * stride) return NOT_EVEN;
  }
  return origin;
}

class Fetcher {
  private readonly source: Source;
  private readonly size: i32;
  private readonly laneBytes: i32;

  constructor(
    private readonly planner: Planner,
    private readonly loads: Bundle,
    private readonly bits: i32,
    private readonly isSigned: bool,
  ) {
    this.source = leaderOf(loads).source as Source;
    this.size = leaderOf(loads).bits >> 3;
    this.laneBytes = bits >> 3;
  }

  fetch(): Fetched | null {
    const stride = strideOf(this.loads) === 0 ? this.laneBytes : strideOf(this.loads);
    const origin = originOf(this.loads, stride);
    const isMemory = this.source.kind === SourceKind.Memory;
    if (!isMemory && this.source.end < REGISTER_BYTES) return this.ofShortVector(origin, stride);
    let fetched: Fetched | null = null;
    if (origin !== NOT_EVEN && stride === this.laneBytes) fetched = this.inWords(origin);
    else if (origin !== NOT_EVEN && isMemory && stride > 0 && stride < this.laneBytes)
      fetched = this.extended(origin, stride);
    else if (origin !== NOT_EVEN && isMemory && stride === 2 * this.laneBytes) fetched = this.inPairs(origin);
    if (fetched !== null) return fetched;
    if (origin === NOT_EVEN && this.laneBytes < 4) return null;
    return isMemory ? this.gathered() : this.movedWords();
  }

  private alignmentAt(position: i32): i32 {
    return (this.source as Stream).alignmentAt(position);
  }

  /** How far before `origin` a readable load of `total` bytes starts, so that each element lies in its record. Or -1. */
  private placeInRecord(origin: i32, recordBytes: i32, total: i32): i32 {
    const natural = (origin - this.source.start) & (recordBytes - 1);
    if (natural + this.size <= recordBytes && this.source.holds(origin - natural, total)) return natural;
    for (let place = 0; place + this.size <= recordBytes && this.source.kind === SourceKind.Memory; place++) {
      if (this.source.holds(origin - place, total)) return place;
    }
    return -1;
  }

  private inLane(step: Step, place: i32): Fetched {
    if (this.size === this.laneBytes) return new Fetched(step, 8 * place, true);
    if (this.source.kind === SourceKind.Computed) return new Fetched(this.planner.frozen(step), 8 * place, false);
    step.mustBeDefined = true;
    return new Fetched(step, 8 * place, false);
  }

  private inWords(origin: i32): Fetched | null {
    const source = this.source;
    let place = this.placeInRecord(origin, this.laneBytes, REGISTER_BYTES);
    if (place >= 0 && source.kind !== SourceKind.Memory && (origin - place) % REGISTER_BYTES !== 0) return null;
    if (place >= 0)
      return this.inLane(
        this.planner.windows(
          source,
          [origin - place],
          REGISTER_BYTES,
          source.kind === SourceKind.Memory ? INSTRUCTION : 0,
        ),
        place,
      );
    if (source.kind !== SourceKind.Memory) return null;
    place = min((origin - source.start) & (this.laneBytes - 1), this.laneBytes - this.size);
    const step = this.planner.draftAccess(StepKind.MaskedLoad, 8, source, [origin - place], REGISTER_BYTES);
    step.cost = MASKED;
    return this.inLane(this.planner.add(step), place);
  }

  private extendingLoad(position: i32, size: i32, bits: i32, isSigned: bool): Step {
    const step = this.planner.draftAccess(StepKind.ExtendingLoad, bits, this.source, [position], size);
    step.isSigned = isSigned;
    return this.planner.add(step);
  }

  /** The load that gave the vector extends its lanes for nothing, but cannot move them. */
  private ofShortVector(origin: i32, stride: i32): Fetched | null {
    const elementBits = widthOf((this.source as VectorSource).vector);
    const isInOrder = 8 * stride === elementBits && stride * this.loads.length === this.source.end;
    if (!isInOrder || origin < 0 || origin + this.size > stride) return null;
    const isWhole = this.size === stride;
    const step = this.extendingLoad(0, stride, this.bits, isWhole && this.isSigned);
    step.cost = 0;
    return new Fetched(step, 8 * origin, isWhole);
  }

  private extended(origin: i32, stride: i32): Fetched | null {
    const place =
      popcnt(stride) === 1 && this.bits < 64 ? this.placeInRecord(origin, stride, stride * this.loads.length) : -1;
    if (place < 0) return null;
    if (stride === this.size) {
      if (this.alignmentAt(origin) < stride) return this.inHalves();
      return new Fetched(this.extendingLoad(origin, stride, this.bits, this.isSigned), 0, true);
    }
    const step = this.planner.draft(
      StepKind.Extend,
      this.bits,
      this.extendingLoad(origin - place, 1, 16, this.isSigned),
    );
    step.detail = place;
    step.isSigned = this.isSigned;
    return new Fetched(this.planner.add(step), 0, true);
  }

  /** With less than the lanes' alignment, narrower elements are dealt, and a lane gets every other one of its record. */
  private inPairs(origin: i32): Fetched | null {
    const place = this.bits < 64 ? this.placeInRecord(origin, 2 * this.laneBytes, 2 * REGISTER_BYTES) : -1;
    if (place < 0) return null;
    const element = min(this.laneBytes, this.alignmentAt(origin - place));
    if ((place % element) + this.size > element) return this.inHalves();
    const step = this.planner.draftAccess(StepKind.LoadPairs, 8 * element, this.source, [origin - place], element);
    step.detail = (place / element) & 1;
    return this.inLane(this.planner.add(step), (place / (2 * element)) * element + (place % element));
  }

  /** For elements that are not aligned. */
  private inHalves(): Fetched | null {
    if (this.size === 1 || this.bits === 64) return null;
    const lowBits = 8 << (31 - clz(this.size - 1));
    const low = holes(this.loads.length);
    const high = holes(this.loads.length);
    for (let lane = 0; lane < low.length; lane++) {
      low[lane] = field(this.loads[lane], 0, ones(lowBits));
      high[lane] = field(this.loads[lane], lowBits);
    }
    const planner = this.planner;
    const x = planner.lanes(low, this.bits, ones(lowBits))[0];
    const y = planner.lanes(high, this.bits, ones(8 * this.size - lowBits))[0];
    return new Fetched(
      planner.intrinsic(MachineOp.ShiftLeftInsert, this.bits, x, y, [lowBits]),
      0,
      this.size === this.laneBytes,
    );
  }

  private gathered(): Fetched | null {
    const positions = new Array<i32>(this.loads.length);
    let isAligned = popcnt(this.size) === 1;
    for (let lane = 0; lane < positions.length; lane++) {
      positions[lane] = (this.loads[lane] === HOLE ? leaderOf(this.loads) : this.loads[lane]).position;
      isAligned = isAligned && this.alignmentAt(positions[lane]) >= this.size;
      if (this.bits === 64 || (this.bits === 8 && abs(positions[lane] - positions[0]) >= 128)) return null;
    }
    if (!isAligned) return this.inHalves();
    const step = this.planner.draftAccess(StepKind.Gather, this.bits, this.source, positions, this.size);
    step.isSigned = this.isSigned;
    step.cost = (positions.length + 1) * INSTRUCTION;
    return new Fetched(this.planner.add(step), 0, true);
  }

  /** From at most two registers, one word at a time. */
  private movedWords(): Fetched | null {
    const place = leaderOf(this.loads).position % 4;
    if (this.bits !== 32 || place + this.size > 4) return null;
    const registers: i32[] = [];
    const mask = [0, 1, 2, 3];
    let cost = 0;
    for (let lane = 0; lane < 4; lane++) {
      if (this.loads[lane] === HOLE) continue;
      const position = this.loads[lane].position;
      if (!registers.includes(position & -REGISTER_BYTES)) registers.push(position & -REGISTER_BYTES);
      if (registers.length > 2 || position % 4 !== place) return null;
      mask[lane] = 4 * registers.indexOf(position & -REGISTER_BYTES) + ((position >> 2) & 3);
      if (mask[lane] !== lane) cost += INSTRUCTION;
    }
    const planner = this.planner;
    const x = planner.windows(this.source, [registers[0]], REGISTER_BYTES, 0);
    const y = planner.windows(this.source, [registers[registers.length - 1]], REGISTER_BYTES, 0);
    return this.inLane(planner.shuffle(32, x, y, mask, cost), place);
  }
}

/** See `Planner.fetch`. */
export function fetchLoads(planner: Planner, loads: Bundle, bits: i32, isSigned: bool): Fetched | null {
  return new Fetcher(planner, loads, bits, isSigned).fetch();
}
