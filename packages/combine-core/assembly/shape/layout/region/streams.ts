// Sorts the accesses of a block into streams, as it is read from the top. The loads of a stream can be made anywhere from
// the first of them to its deadline. Its stores can all wait for the last.
import { mayWrite } from "../../../analysis/memory/contents.ts";
import { Footprint, isAccess, isWrite } from "../../../analysis/memory/footprint.ts";
import { hasAnyFlag } from "../../../graph/nodes.ts";
import { Flag, Node } from "../../../ir.ts";
import { Stream } from "../terms/source.ts";

/** No page fits in a gap so small, so between two bytes that are read, all can be. */
const WIDEST_GAP = 64;

export function hasSmallGaps(access: Footprint): bool {
  for (let lane = 1; lane < access.offsets.length; lane++) {
    if (abs(access.offsets[lane] - access.offsets[lane - 1]) > WIDEST_GAP) return false;
  }
  return true;
}

function mayMeet(stream: Stream, access: Footprint): bool {
  for (let index = 0; index < stream.accesses.length; index++) if (stream.accesses[index].mayMeet(access)) return true;
  return false;
}

function isBeside(stream: Stream, access: Footprint): bool {
  const isNear = access.start <= stream.end + WIDEST_GAP && access.end >= stream.start - WIDEST_GAP;
  return stream.isOpen && isNear && stream.accesses[0].hasBaseOf(access);
}

export class Streams {
  readonly reads: Stream[] = [];
  readonly writes: Stream[] = [];
  /** With each store that stays where it is as a stream of its own. */
  private readonly allWrites: Stream[] = [];
  private count: i32 = 0;

  addLoad(access: Footprint, place: i32): Stream {
    this.closeWritesBefore(access);
    let found = this.reads.length - 1;
    while (
      found >= 0 &&
      !(isBeside(this.reads[found], access) && this.isUnwrittenSince(this.reads[found].first, access))
    )
      found--;
    if (found < 0) found = this.reads.push(new Stream(++this.count)) - 1;
    this.reads[found].add(access, place);
    return this.reads[found];
  }

  addStore(access: Footprint, place: i32): Stream {
    this.noteWrite(access, place);
    let found = this.writes.length - 1;
    while (found >= 0 && !isBeside(this.writes[found], access)) found--;
    if (found < 0) {
      found = this.writes.push(new Stream(++this.count)) - 1;
      this.allWrites.push(this.writes[found]);
    }
    this.writes[found].add(access, place);
    return this.writes[found];
  }

  hasWritesBeside(access: Footprint): bool {
    for (let index = 0; index < this.writes.length; index++) if (isBeside(this.writes[index], access)) return true;
    return false;
  }

  /** For an instruction that stays where it is. */
  pass(node: Node, place: i32): void {
    if (!isAccess(node)) {
      if (mayWrite(node) || hasAnyFlag(node, Flag.ReadsMemory | Flag.MayNotContinue)) this.closeAll(node, place);
      return;
    }
    const access = new Footprint(node);
    if (!isWrite(node)) {
      this.closeWritesBefore(access);
      return;
    }
    this.noteWrite(access, place);
    const alone = new Stream(0);
    alone.add(access, place);
    alone.isOpen = false;
    this.allWrites.push(alone);
  }

  private isUnwrittenSince(place: i32, access: Footprint): bool {
    for (let index = 0; index < this.allWrites.length; index++) {
      if (this.allWrites[index].last > place && mayMeet(this.allWrites[index], access)) return false;
    }
    return true;
  }

  private closeWritesBefore(access: Footprint): void {
    for (let index = 0; index < this.writes.length; index++) {
      const stream = this.writes[index];
      if (stream.isOpen && mayMeet(stream, access)) stream.isOpen = false;
    }
  }

  private noteWrite(access: Footprint, place: i32): void {
    this.closeWritesBefore(access);
    for (let index = 0; index < this.reads.length; index++) {
      const stream = this.reads[index];
      if (stream.deadline !== 0 || !mayMeet(stream, access)) continue;
      stream.deadline = access.access;
      stream.deadlinePlace = place;
    }
  }

  private closeAll(node: Node, place: i32): void {
    for (let index = 0; index < this.writes.length; index++) this.writes[index].isOpen = false;
    for (let index = 0; index < this.reads.length; index++) {
      const stream = this.reads[index];
      stream.isOpen = false;
      if (stream.deadline !== 0) continue;
      stream.deadline = node;
      stream.deadlinePlace = place;
    }
  }
}
