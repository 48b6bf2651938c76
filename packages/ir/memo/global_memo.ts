// The globals of a large module stay in WASM's table. Most are never asked about, and so never become objects.

import { unquoteBytes } from "../model/identifiers.ts";
import { IntList } from "../model/int_list.ts";
import { Defined } from "../parse/defined.ts";
import { GlobalEntry, Header } from "../parse/global_entry.ts";
import { GlobalTable } from "../parse/global_table.ts";
import { SymbolTable } from "../parse/symbol_table.ts";
import type { Machine, SavedTables } from "./machine.ts";
import { Description, Job, KnownGlobal, Most } from "./records.ts";

export interface SavedGlobals {
  tables: SavedTables;
  records: Int32Array;
  definitions: Int32Array;
  parsed: Map<number, GlobalEntry>;
  names: SymbolTable;
}

export class GlobalMemo extends GlobalTable {
  private readonly machine: Machine;
  /** By index, the address of a `KnownGlobal`, or 0 for a global that the parser has read. */
  private records = new IntList();
  /** By index, those that the parser has read. One from another thread lacks its class until `revive`. */
  private parsed = new Map<number, GlobalEntry>();

  constructor(machine: Machine) {
    super(new NameMemo(machine));
    this.machine = machine;
  }

  override at(index: number): GlobalEntry {
    this.entries[index] ??= this.records.items[index] === 0 ? this.revive(index) : this.copy(index);
    return this.entries[index];
  }

  override push(global: GlobalEntry): void {
    super.push(global);
    this.parsed.set(global.index, global);
    this.records.append([0]);
  }

  /** Appends the globals that the outline has just taken. */
  addTaken(): void {
    const { machine, entries } = this;
    const count = machine.get(Job.GlobalCount);
    if (count === entries.length) return;
    this.records.append(machine.read(Job.Words, count - entries.length));
    this.definitions.append(machine.read(Job.Operands, machine.get(Job.DefinitionCount) * Defined.Size));
    entries.length = count;
  }

  save(): SavedGlobals {
    const { machine, records, definitions, parsed } = this;
    const names = { ...this.names, machine: undefined } as unknown as SymbolTable;
    return {
      tables: machine.saveTables(),
      records: records.toArray(),
      definitions: definitions.toArray(),
      parsed,
      names,
    };
  }

  restore({ tables, records, definitions, parsed, names }: SavedGlobals): this {
    const { machine } = this;
    machine.restoreTables(tables);
    Object.assign(this.names, names, { machine, source: machine.source });
    this.records = new IntList(records);
    this.definitions = new IntList(definitions);
    this.entries = new Array(records.length);
    this.parsed = parsed;
    return this;
  }

  private revive(index: number): GlobalEntry {
    const saved = this.parsed.get(index) as GlobalEntry;
    const header = Object.assign(new Header(), saved.header);
    return Object.assign(new GlobalEntry(this.machine.source, index, saved.start, header), saved, { header });
  }

  private copy(index: number): GlobalEntry {
    const { heap, source } = this.machine;
    const record = this.records.items[index] >>> 2;
    const { header } = this.at(heap[(heap[record + KnownGlobal.Description] >>> 2) + Description.Model] - 1);
    const global = new GlobalEntry(source, index, heap[record + KnownGlobal.Start], header);
    global.valueType = heap[record + KnownGlobal.ValueType];
    global.nameStart = heap[record + KnownGlobal.NameStart];
    global.nameEnd = heap[record + KnownGlobal.NameEnd];
    global.bodyStart = heap[record + KnownGlobal.BodyStart];
    global.end = heap[record + KnownGlobal.End];
    return global;
  }
}

/** Only numbers, and names that are too long for the outline, are kept outside WASM. */
class NameMemo extends SymbolTable {
  private readonly machine: Machine;

  constructor(machine: Machine) {
    super(machine.source);
    this.machine = machine;
  }

  override get(start: number, end: number, hash: number): number {
    const name = unquoteBytes(this.machine.source, start, end);
    return this.offer(name) ? this.machine.exports.findParsedName(name.length) : super.get(start, end, hash);
  }

  override getBytes(name: Uint8Array): number {
    return this.offer(name) ? this.machine.exports.findParsedName(name.length) : super.getBytes(name);
  }

  override add(start: number, end: number, hash: number, value: number): boolean {
    const name = unquoteBytes(this.machine.source, start, end);
    if (!this.offer(name)) return super.add(start, end, hash, value);
    return Boolean(this.machine.exports.addParsedName(name.length, value - 1));
  }

  private offer(name: Uint8Array): boolean {
    if (name.length > Most.HeaderBytes) return false;
    this.machine.write(Job.Name, name);
    return true;
  }
}
