import { Vector } from "./vector.ts";

/** A vector of `i32`. */
@unmanaged
export class List extends Vector {
  get(index: i32): i32 {
    assert((index as u32) < (this.length as u32));
    return load<i32>(this.start + ((index as usize) << 2));
  }

  set(index: i32, value: i32): void {
    assert((index as u32) < (this.length as u32));
    store<i32>(this.start + ((index as usize) << 2), value);
  }

  push(value: i32): void {
    this.reserve(this.length + 1, 4);
    store<i32>(this.start + ((this.length++ as usize) << 2), value);
  }

  pop(): i32 {
    const last = this.get(this.length - 1);
    this.length--;
    return last;
  }

  includes(value: i32): bool {
    for (let index = 0; index < this.length; index++) if (this.get(index) === value) return true;
    return false;
  }

  /** Sets the length. New items are 0. For a few, `memory.fill` would be a slow call out of the compiled code. */
  resize(length: i32): void {
    this.reserve(length, 4);
    for (let index = this.length; index < length; index++) store<i32>(this.start + ((index as usize) << 2), 0);
    this.length = length;
  }

  /** Sets the length, for a caller that writes each item before reading it. */
  allot(length: i32): void {
    this.reserve(length, 4);
    this.length = length;
  }

  /** Makes the list `length` zeros. */
  reset(length: i32): void {
    this.allot(length);
    memory.fill(this.start, 0, (length as usize) << 2);
  }
}
