import { IntList } from "../model/int_list.ts";
import type { GlobalEntry } from "./global_entry.ts";
import type { SymbolTable } from "./symbol_table.ts";

/** A module's globals, in source order. */
export class GlobalTable {
  /** To a global's index plus one. */
  readonly names: SymbolTable;
  /** The `Defined` fields of each function with a body. */
  definitions = new IntList();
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

  define({ index, start, nameEnd, bodyStart, end }: GlobalEntry): void {
    this.definitions.append([index, index, 0, start, nameEnd, bodyStart, end]);
  }
}
