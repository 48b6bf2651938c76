import { grow } from "./grow.ts";

/** A growing list of 32-bit integers. Unlike an array, it is copied to WASM or to another thread all at once. */
export class IntList {
  items: Int32Array;
  length: number;

  constructor(items: Int32Array = new Int32Array(0)) {
    this.items = items;
    this.length = items.length;
  }

  append(values: ArrayLike<number>): void {
    const length = this.length + values.length;
    if (length > this.items.length) this.items = grow(this.items, length);
    this.items.set(values, this.length);
    this.length = length;
  }

  toArray(): Int32Array {
    return this.items.slice(0, this.length);
  }
}
