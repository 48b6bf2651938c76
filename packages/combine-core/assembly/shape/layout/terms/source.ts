// What a region reads: a range of memory, a vector, or an array of like terms that is computed as if it were in memory.
import { Footprint } from "../../../analysis/memory/footprint.ts";
import { alignmentOf } from "../../../graph/nodes.ts";
import { Node } from "../../../ir.ts";

export enum SourceKind {
  Memory,
  Vector,
  Computed,
}

export class Source {
  /** The positions of its bytes. All of them can be read. */
  start: i32 = 0;
  end: i32 = 0;

  constructor(
    readonly kind: SourceKind,
    readonly id: i32,
  ) {}

  holds(position: i32, size: i32): bool {
    return position >= this.start && position + size <= this.end;
  }
}

export class VectorSource extends Source {
  constructor(
    id: i32,
    readonly vector: Node,
    size: i32,
    readonly isInvariant: bool,
  ) {
    super(SourceKind.Vector, id);
    this.end = size;
  }
}

/** Loads, or stores, from one base that can all be made at one place. Positions count from the base. */
export class Stream extends Source {
  readonly accesses: Footprint[] = [];
  /** The places in the block of the first and the last access. */
  first: i32 = 0;
  last: i32 = 0;
  /** For loads, the first instruction that may overwrite them, and its place. */
  deadline: Node = 0;
  deadlinePlace: i32 = i32.MAX_VALUE;
  isOpen: bool = true;

  private alignment: i32 = 1;
  private alignedPosition: i32 = 0;

  constructor(id: i32) {
    super(SourceKind.Memory, id);
  }

  add(access: Footprint, place: i32): void {
    const isFirst = this.accesses.length === 0;
    this.start = isFirst ? access.start : min(this.start, access.start);
    this.end = isFirst ? access.end : max(this.end, access.end);
    if (isFirst) this.first = place;
    this.last = place;
    this.accesses.push(access);
    if (access.base !== null && alignmentOf(access.access) > this.alignment) {
      this.alignment = alignmentOf(access.access);
      this.alignedPosition = access.offsets[0];
    }
  }

  /** Whether the pieces of `size` bytes before and after `position` were only ever loaded whole. Each is then poison as a whole. */
  hasElements(position: i32, size: i32): bool {
    for (let index = 0; index < this.accesses.length; index++) {
      const access = this.accesses[index];
      let spread = access.laneBytes;
      for (let lane = 0; lane < access.offsets.length; lane++) spread |= access.offsets[lane] - position;
      if (spread % size !== 0) return false;
    }
    return true;
  }

  alignmentAt(position: i32): i32 {
    const known = this.alignment | (position - this.alignedPosition);
    return known & -known;
  }
}
