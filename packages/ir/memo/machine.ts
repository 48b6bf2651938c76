import { wasmBase64 } from "../generated/wasm.ts";
import { alignedStart, bytesOf } from "../model/bytes.ts";
import { Job } from "./records.ts";

/** What `assembly/host.ts` declares. */
export interface Host {
  learn(start: number, end: number, slotCount: number, template: number): number;
  describeGlobal(start: number, record: number): void;
  isUsableAs(defined: number, written: number): boolean;
}

/** What `assembly/mod.ts` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  jobAddress(): number;
  prepare(length: number): number;
  outline(start: number): number;
  stampBody(start: number, parameterShift: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** One module's instance of the WASM half of the memo. */
export class Machine {
  readonly exports: Exports;
  /** Needed only to stamp bodies. */
  host!: Host;
  /** All of its memory. {@link load} may replace the view. */
  heap: Int32Array = new Int32Array(0);
  /** From an address in the loaded text to an offset in the source. */
  textShift = 0;
  private bytes: Uint8Array = new Uint8Array(0);
  private readonly source: Uint8Array;
  private readonly job: number;

  constructor(source: Uint8Array) {
    this.source = source;
    compiled ??= new WebAssembly.Module(bytesOf(atob(wasmBase64)));
    const host: Host = {
      learn: (start, end, slotCount, template) => this.host.learn(start, end, slotCount, template),
      describeGlobal: (start, record) => this.host.describeGlobal(start, record),
      isUsableAs: (defined, written) => this.host.isUsableAs(defined, written),
    };
    this.exports = new WebAssembly.Instance(compiled, { host: { ...host } }).exports as unknown as Exports;
    this.job = this.exports.jobAddress() >>> 2;
    this.load(0, 0);
  }

  /** Copies a span of the source in. False if there is no memory for it. */
  load(first: number, end: number): boolean {
    const start = alignedStart(this.source, first);
    if (!this.exports.prepare(end - start)) return false;
    // Growth empties the views.
    if (this.heap.length === 0) {
      this.bytes = new Uint8Array(this.exports.memory.buffer);
      this.heap = new Int32Array(this.exports.memory.buffer);
    }
    this.bytes.set(this.source.subarray(start, end), this.get(Job.Text));
    this.textShift = start - this.get(Job.Text);
    this.set(Job.TextShift, this.textShift);
    return true;
  }

  get(field: Job): number {
    return this.heap[this.job + field];
  }

  set(field: Job, value: number): void {
    this.heap[this.job + field] = value;
  }
}
