import { grow } from "./grow.ts";

/** A growing list of 32-bit integers. Unlike an array, it is copied to and from WASM all at once. */
export class IntList {
  items: Int32Array = new Int32Array(0);
  length = 0;

  append(values: Int32Array): void {
    const length = this.length + values.length;
    if (length > this.items.length) this.items = grow(this.items, length);
    this.items.set(values, this.length);
    this.length = length;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
