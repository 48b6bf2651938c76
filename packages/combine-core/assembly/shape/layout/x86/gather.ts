// Brings any bytes of a source into a register. Each block can be loaded from a place of its own.
import { ComputedSource, Planner } from "../plan/planner.ts";
import { INSTRUCTION, Step, StepKind } from "../plan/step.ts";
import { Source, SourceKind } from "../terms/source.ts";
import { ANY, BLOCK, inRunsOf, permute, pick, ZERO } from "./shuffles.ts";

/** The least and the greatest of some bytes. */
class Span {
  first: i32 = i32.MAX_VALUE;
  last: i32 = -1;

  constructor(bytes: i32[], start: i32, count: i32) {
    for (let at = start; at < start + count; at++) {
      if (bytes[at] < 0) continue;
      this.first = min(this.first, bytes[at]);
      this.last = max(this.last, bytes[at]);
    }
  }

  get isEmpty(): bool {
    return this.last < 0;
  }
}

/** The bytes that are wanted count from the start of the source. */
class Gatherer {
  private readonly length: i32;
  /** Of a window. */
  private readonly size: i32;
  /** Windows start at multiples of this. */
  private readonly grain: i32;
  private readonly blocks: Span[] = [];
  /** The blocks after these need nothing. */
  private usedBlocks: i32 = 0;

  constructor(
    private readonly planner: Planner,
    private readonly source: Source,
    private readonly wanted: i32[],
  ) {
    const length = source.end - source.start;
    this.length = length;
    this.size = min(BLOCK, 1 << (31 - clz(length)));
    this.grain =
      source.kind === SourceKind.Memory
        ? 1
        : source.kind === SourceKind.Vector
          ? BLOCK
          : (source as ComputedSource).bits >> 3;
    for (let start = 0; start < wanted.length; start += BLOCK) {
      const span = new Span(wanted, start, BLOCK);
      this.blocks.push(span);
      if (!span.isEmpty) this.usedBlocks = this.blocks.length;
    }
  }

  gather(): Step {
    if (this.usedBlocks === 0) return this.planner.splat(0, 8);
    const isMemory = this.source.kind === SourceKind.Memory;
    let step = isMemory ? this.loadInPlace() : null;
    if (step === null && isMemory) step = loadExtended(this.planner, this.source, this.wanted, false);
    if (step === null) step = this.fromConsecutive(BLOCK);
    if (step === null && (!isMemory || inRunsOf(this.wanted, 4) !== null)) step = this.fromPermuted();
    if (step === null && isMemory) step = this.fromBroadcast();
    if (step === null && this.grain < BLOCK) step = this.fromConsecutive(max(4, this.grain));
    if (step === null) step = this.fromPermuted();
    return step !== null ? step : this.fromWindows();
  }

  /** `starts` has one for each block that is used. */
  private load(starts: i32[]): Step {
    const planner = this.planner;
    const source = this.source;
    const first = starts[0];
    let isConsecutive = starts.length === 1 || (this.size === BLOCK && first + planner.registerBytes <= this.length);
    let isBroadcast = true;
    const positions = new Array<i32>(this.blocks.length);
    for (let block = 0; block < positions.length; block++) {
      positions[block] = source.start + starts[min(block, starts.length - 1)];
      isConsecutive = isConsecutive && (block >= starts.length || starts[block] === first + block * BLOCK);
      isBroadcast = isBroadcast && positions[block] === positions[0];
    }
    const isVector = source.kind === SourceKind.Vector;
    if (!isConsecutive) {
      const count = isBroadcast || isVector ? 1 : this.size < BLOCK ? positions.length + 1 : positions.length;
      return planner.windows(source, positions, this.size, count * INSTRUCTION);
    }
    const cost = isVector && first % planner.registerBytes === 0 ? 0 : INSTRUCTION;
    return planner.windows(
      source,
      [source.start + first],
      starts.length === 1 ? this.size : planner.registerBytes,
      cost,
    );
  }

  private consecutive(start: i32, count: i32): i32[] {
    const starts = new Array<i32>(count);
    for (let block = 0; block < count; block++) starts[block] = start + block * BLOCK;
    return starts;
  }

  private canLoad(start: i32, blocks: i32): bool {
    return (
      start >= 0 && this.size === BLOCK && start + (blocks === 1 ? BLOCK : this.planner.registerBytes) <= this.length
    );
  }

  private loadInPlace(): Step | null {
    const wanted = this.wanted;
    const first = wanted.findIndex((byte: i32) => byte >= 0);
    const start = wanted[first] - first;
    for (let at = 0; at < wanted.length; at++)
      if (wanted[at] !== ANY && (wanted[at] < 0 || wanted[at] !== start + at)) return null;
    return this.canLoad(start, this.usedBlocks) ? this.load(this.consecutive(start, this.usedBlocks)) : null;
  }

  /** One window for each block, from which it takes all its bytes. */
  private pickFrom(starts: i32[]): Step {
    const picks = this.wanted.slice();
    for (let at = 0; at < picks.length; at++) if (picks[at] >= 0) picks[at] -= starts[at / BLOCK];
    return pick(this.planner, [this.load(starts)], picks);
  }

  /** One plain load, at a multiple of `grain`, that has each byte in the right block. */
  private fromConsecutive(grain: i32): Step | null {
    let earliest = 0;
    let latest = this.length - (this.usedBlocks === 1 ? BLOCK : this.planner.registerBytes);
    for (let block = 0; block < this.usedBlocks; block++) {
      if (this.blocks[block].isEmpty) continue;
      earliest = max(earliest, this.blocks[block].last + 1 - (block + 1) * BLOCK);
      latest = min(latest, this.blocks[block].first - block * BLOCK);
    }
    const start = latest & -grain;
    return start >= earliest ? this.pickFrom(this.consecutive(start, this.usedBlocks)) : null;
  }

  /** Where a window of `size` bytes starts that holds all of the span. As round a place as can be, or -1 if there is none. */
  private windowAround(span: Span, size: i32): i32 {
    for (let grain = size; grain >= this.grain; grain >>= 1) {
      const start = min(span.first & -grain, this.length - size);
      if (start >= 0 && span.last < start + size) return start;
    }
    return -1;
  }

  private fromBroadcast(): Step | null {
    const start = this.windowAround(new Span(this.wanted, 0, this.wanted.length), this.size);
    return start < 0 ? null : this.pickFrom(new Array<i32>(this.usedBlocks).fill(start));
  }

  /** One plain load, whose words then move between blocks. */
  private fromPermuted(): Step | null {
    const span = new Span(this.wanted, 0, this.wanted.length);
    const whole = this.windowAround(span, this.planner.registerBytes);
    const start = whole >= 0 || this.size < BLOCK ? whole : this.windowAround(span, BLOCK);
    if (start < 0) return null;
    const bytes = this.wanted.slice();
    for (let at = 0; at < bytes.length; at++) if (bytes[at] >= 0) bytes[at] -= start;
    return permute(this.planner, this.load(this.consecutive(start, whole >= 0 ? this.blocks.length : 1)), bytes);
  }

  /** The fewest windows that start at multiples of `grain` and hold the bytes of a block. */
  private cover(block: i32, grain: i32): i32[] {
    const starts: i32[] = [];
    for (let covered = 0; covered <= this.blocks[block].last; covered = starts[starts.length - 1] + this.size) {
      let next = this.blocks[block].last;
      for (let at = block * BLOCK; at < (block + 1) * BLOCK; at++)
        if (this.wanted[at] >= covered) next = min(next, this.wanted[at]);
      starts.push(min(next & -grain, this.length - this.size));
    }
    return starts;
  }

  private fromWindows(): Step {
    const covers: i32[][] = [];
    let count = 0;
    for (let block = 0; block < this.usedBlocks; block++) {
      let best = this.cover(block, this.size);
      for (let grain = this.size >> 1; grain >= this.grain; grain >>= 1) {
        const starts = this.cover(block, grain);
        if (starts.length < best.length) best = starts;
      }
      covers.push(best);
      count = max(count, best.length);
    }
    const registers: Step[] = [];
    for (let index = 0; index < count; index++) {
      const starts = new Array<i32>(covers.length);
      let known = 0;
      while (covers[known].length <= index) known++;
      for (let block = 0; block < starts.length; block++)
        starts[block] = covers[index < covers[block].length ? block : known][index];
      registers.push(this.load(starts));
    }
    const picks = this.wanted.slice();
    for (let at = 0; at < picks.length; at++) {
      if (picks[at] < 0) continue;
      const starts = covers[at / BLOCK];
      let index = 0;
      while (picks[at] >= starts[index] + this.size) index++;
      picks[at] += index * BLOCK - starts[index];
    }
    return pick(this.planner, registers, picks);
  }
}

/** Where the bytes are consecutive elements, each followed by zeros. With `isSigned`, those are its sign instead. */
export function loadExtended(planner: Planner, source: Source, wanted: i32[], isSigned: bool): Step | null {
  for (let laneBytes = 2; laneBytes <= 8 && wanted[0] >= 0; laneBytes <<= 1) {
    for (let size = 1; size < laneBytes; size <<= 1) {
      let isExtension = source.holds(source.start + wanted[0], (wanted.length / laneBytes) * size);
      for (let at = 0; at < wanted.length && isExtension; at++) {
        const byte = at % laneBytes;
        isExtension =
          wanted[at] === ANY || wanted[at] === (byte < size ? wanted[0] + (at / laneBytes) * size + byte : ZERO);
      }
      if (!isExtension) continue;
      const step = planner.draftAccess(StepKind.ExtendingLoad, 8 * laneBytes, source, [source.start + wanted[0]], size);
      step.isSigned = isSigned;
      return planner.add(step);
    }
  }
  return null;
}

/** Each of `wanted` is `ZERO`, `ANY`, or a byte's distance from the start of the source. */
export function gatherBytes(planner: Planner, source: Source, wanted: i32[]): Step {
  return new Gatherer(planner, source, wanted).gather();
}
