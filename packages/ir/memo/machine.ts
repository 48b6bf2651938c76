import { readerBytes } from "../model/binaries.ts";
import { alignedStart } from "../model/bytes.ts";
import { MemberField, TypeField } from "../model/rows.ts";
import type { TypeView } from "../model/type_view.ts";
import { Job, type KeyKind, Most } from "./records.ts";

/** What `assembly/read/host.ts` declares. The index pass needs two of these, and bodies need all but the last. */
export interface Host {
  learn(start: number, end: number, slotCount: number, template: number): number;
  learnPhrase(kind: KeyKind, start: number, end: number, detail: number, record: number): void;
  isUsableAs(defined: number, written: number): boolean;
  lookUpGlobal(start: number, record: number): boolean;
  describeGlobal(index: number, description: number): void;
  internSignature(result: number, parameters: number, count: number, isVariadic: number): number;
}

/** What `assembly/read/mod.ts` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  jobAddress(): number;
  reserve(bytes: number): boolean;
  tablesEnd(): number;
  adoptTables(end: number): void;
  prepare(length: number, mostRows: number): number;
  outline(start: number): number;
  adoptModel(valueType: number, type: number): void;
  findParsedName(length: number): number;
  addParsedName(length: number, index: number): number;
  packBodies(first: number, count: number): boolean;
  stampBody(): number;
}

/** Pages that are never written cost nothing. */
const LARGEST_RESERVE = 1 << 27;

export interface SavedTables {
  head: Uint8Array;
  tables: Uint8Array;
  classes: Map<string, number>;
}

let compiled: WebAssembly.Module | undefined;
let spare: Machine | undefined;

/** Sets up, while the thread has time, the memo for the next large module, which has about so many `bytes`. */
export function expectModule(bytes: number): void {
  spare ??= new Machine(bytes);
}

export function machineFor(source: Uint8Array): Machine {
  const machine = spare ?? new Machine(source.length);
  spare = undefined;
  machine.source = source;
  return machine;
}

/** One module's instance of the WASM half of the memo. */
export class Machine {
  readonly exports: Exports;
  /** Each phase adds the functions that it needs. */
  readonly host = {} as Host;
  source: Uint8Array = new Uint8Array(0);
  /** What each `Description.Class` stands for. */
  classes = new Map<string, number>();
  /** From an address in the loaded text to an offset in the source. */
  textShift = 0;
  private bytes: Uint8Array = new Uint8Array(0);
  private words: Int32Array = new Int32Array(0);
  /** Where in `heap` the fields of `Job` are. */
  readonly job: number;
  private typeCount = 0;
  private memberCount = 0;

  constructor(sourceBytes: number) {
    compiled ??= new WebAssembly.Module(readerBytes());
    const { host } = this;
    const calls: Host = {
      learn: (...all) => host.learn(...all),
      learnPhrase: (...all) => host.learnPhrase(...all),
      isUsableAs: (...all) => host.isUsableAs(...all),
      lookUpGlobal: (...all) => host.lookUpGlobal(...all),
      describeGlobal: (...all) => host.describeGlobal(...all),
      internSignature: (...all) => host.internSignature(...all),
    };
    this.exports = new WebAssembly.Instance(compiled, { host: { ...calls } }).exports as unknown as Exports;
    this.job = this.exports.jobAddress() >>> 2;
    this.exports.reserve(Math.min(sourceBytes, LARGEST_RESERVE));
    this.load(0, 0);
  }

  /** All of its memory. A call that adds to its tables can end this view's life. */
  get heap(): Int32Array {
    if (this.words[0] === undefined) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.words = new Int32Array(this.exports.memory.buffer);
    }
    return this.words;
  }

  /** Copies bytes to the address in a field. */
  write(field: Job, bytes: Uint8Array): void {
    const address = this.get(field) >>> 0;
    this.bytes.set(bytes, address);
  }

  /** A view on `length` words from the address in a field. */
  read(field: Job, length: number): Int32Array {
    const first = this.get(field) >>> 2;
    return this.heap.subarray(first, first + length);
  }

  /** Copies a span of the source in, with room for its rows. False if there is no memory for it. */
  load(first: number, end: number, mostRows = 1 << 30): boolean {
    const start = alignedStart(this.source, first);
    if (!this.exports.prepare(end - start, mostRows)) return false;
    const { heap, job } = this;
    this.bytes.set(this.source.subarray(start, end), heap[job + Job.Text]);
    this.textShift = heap[job + Job.TextShift] = start - heap[job + Job.Text];
    return true;
  }

  saveTables(): SavedTables {
    const tables = this.bytes.subarray(this.get(Job.Tables), this.exports.tablesEnd() >>> 0);
    // Where the source is shared, cloning need not copy these either.
    const copy = new Uint8Array(new (this.source.buffer.constructor as ArrayBufferConstructor)(tables.length));
    copy.set(tables);
    return { head: this.bytes.slice(0, 4 * this.job), tables: copy, classes: this.classes };
  }

  restoreTables({ head, tables, classes }: SavedTables): void {
    const end = this.get(Job.Tables) + tables.length;
    this.exports.reserve(end);
    this.write(Job.Tables, tables);
    this.bytes.set(head);
    this.exports.adoptTables(end);
    this.classes = classes;
  }

  /** Copies in the types that were added since the last time. False if they do not fit. */
  copyTypes({ rows, count, members, memberCount }: TypeView): boolean {
    if (count === this.typeCount) return true;
    if (count > Most.Types || memberCount > Most.Members) return false;
    const firstType = this.typeCount * TypeField.Size;
    const firstMember = this.memberCount * MemberField.Size;
    this.heap.set(rows.subarray(firstType, count * TypeField.Size), (this.get(Job.Types) >>> 2) + firstType);
    this.heap.set(
      members.subarray(firstMember, memberCount * MemberField.Size),
      (this.get(Job.Members) >>> 2) + firstMember,
    );
    this.typeCount = count;
    this.memberCount = memberCount;
    return true;
  }

  get(field: Job): number {
    return this.heap[this.job + field];
  }

  set(field: Job, value: number): void {
    this.heap[this.job + field] = value;
  }
}
