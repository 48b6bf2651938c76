import { reallocate } from "./arena.ts";

/** Growable storage that outlives the scratch arena. Declare each at module level, and reuse it. */
@unmanaged
export class Vector {
  start: usize = 0;
  length: i32 = 0;
  capacity: i32 = 0;

  clear(): void {
    this.length = 0;
  }

  /** Makes room for `length` items, which can move those that are there. */
  reserve(length: i32, itemBytes: usize): void {
    if ((length as u32) > (this.capacity as u32)) this.grow(length, itemBytes);
  }

  /** Trades contents with another vector of the same items. */
  exchange(other: Vector): void {
    const start = this.start;
    const length = this.length;
    const capacity = this.capacity;
    this.start = other.start;
    this.length = other.length;
    this.capacity = other.capacity;
    other.start = start;
    other.length = length;
    other.capacity = capacity;
  }

  private grow(length: i32, itemBytes: usize): void {
    if (length < 0) abort("out of memory");
    this.capacity = max(16, max(length, this.capacity << 1));
    this.start = reallocate(this.start, itemBytes, this.length, this.capacity);
  }
}
