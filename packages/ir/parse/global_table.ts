import type { GlobalEntry } from "./global_entry.ts";
import type { SymbolTable } from "./symbol_table.ts";

/** A module's globals, in source order. */
export class GlobalTable {
  /** To a global's index plus one. */
  readonly names: SymbolTable;
  /** For each function with a body: its index, start and end. */
  definitions: number[] = [];
  protected entries: (GlobalEntry | undefined)[] = [];

  constructor(names: SymbolTable) {
    this.names = names;
  }

  get count(): number {
    return this.entries.length;
  }

  at(index: number): GlobalEntry {
    return this.entries[index] as GlobalEntry;
  }

  /** For what `names` gives. */
  named(entry: number): GlobalEntry | undefined {
    return entry === 0 ? undefined : this.at(entry - 1);
  }

  all(): GlobalEntry[] {
    return Array.from(this.entries, (_, index) => this.at(index));
  }

  push(global: GlobalEntry): void {
    this.entries.push(global);
  }
}
