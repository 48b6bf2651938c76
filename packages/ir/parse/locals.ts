import { grow } from "../model/grow.ts";
import { SymbolTable } from "./symbol_table.ts";

/** The names and numbers of one function's values. */
export class Locals {
  readonly names: SymbolTable;
  nextNumber = 0;
  /** Rows by number. The few numbers past a large gap go to `names.numbered`. */
  private dense: Int32Array = new Int32Array(256);
  private denseCount = 0;

  constructor(source: Uint8Array) {
    this.names = new SymbolTable(source);
  }

  clear(): void {
    this.names.clear();
    this.nextNumber = 0;
    this.denseCount = 0;
  }

  /** The row of `%number`, or 0. */
  numbered(number: number): number {
    if (number < this.denseCount) return this.dense[number];
    return number < this.nextNumber ? (this.names.numbered.get(number) ?? 0) : 0;
  }

  /** `number` is at least `nextNumber`. */
  addNumbered(number: number, node: number): void {
    if (this.denseCount === this.nextNumber && number - this.denseCount < 256) {
      if (number >= this.dense.length) this.dense = grow(this.dense, number + 1);
      while (this.denseCount < number) this.dense[this.denseCount++] = 0;
      this.dense[this.denseCount++] = node;
    } else this.names.numbered.set(number, node);
    this.nextNumber = number + 1;
  }
}
