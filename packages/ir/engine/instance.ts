/** Of a string, an array or a vector in an instance's memory. */
export type Address = number;

export interface MemoryExports {
  memory: WebAssembly.Memory;
  newString(length: number): Address;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An instance of an AssemblyScript binary. Any call into it can end the life of the views that this gives. */
export class Instance<Exports extends MemoryExports> {
  readonly exports: Exports;
  private byteView = new Uint8Array(0);
  private wordView = new Int32Array(0);

  constructor(binary: WebAssembly.Module, imports: WebAssembly.Imports) {
    const abort = (message: Address, file: Address, line: number): never => {
      const reason = this.string(message) || "assertion failed";
      throw new Error(`the engine stopped at ${this.string(file)}:${line}: ${reason}`);
    };
    this.exports = new WebAssembly.Instance(binary, { ...imports, env: { abort } }).exports as unknown as Exports;
  }

  /** All of its memory. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.byteView.length === 0) this.byteView = new Uint8Array(this.exports.memory.buffer);
    return this.byteView;
  }

  get words(): Int32Array<ArrayBuffer> {
    if (this.wordView.length === 0) this.wordView = new Int32Array(this.exports.memory.buffer);
    return this.wordView;
  }

  /** A view on a `TextBuffer`. A vector starts with the address and the count of its items. */
  bytesIn(vector: Address): Uint8Array<ArrayBuffer> {
    const start = this.words[vector >>> 2] >>> 0;
    return this.bytes.subarray(start, start + this.words[(vector >>> 2) + 1]);
  }

  textIn(vector: Address): string {
    return decoder.decode(this.bytesIn(vector));
  }

  /** A view on a `List`, or on a `Table` whose rows have `width` words. */
  wordsIn(vector: Address, width = 1): Int32Array<ArrayBuffer> {
    const start = this.words[vector >>> 2] >>> 2;
    return this.words.subarray(start, start + this.words[(vector >>> 2) + 1] * width);
  }

  /** The items of an array of 32-bit numbers or references. */
  array(address: Address): number[] {
    const { words } = this;
    const start = words[(address >>> 2) + 1] >>> 2;
    return Array.from(words.subarray(start, start + words[(address >>> 2) + 3]));
  }

  /** The engine's strings have one character for each byte of their UTF-8. */
  string(address: Address): string {
    const length = address === 0 ? 0 : this.words[(address >>> 2) - 1] >>> 1;
    return decoder.decode(new Uint8Array(new Uint16Array(this.bytes.buffer, address >>> 0, length)));
  }

  /** Puts a string in the scratch arena. */
  newString(text: string): Address {
    const bytes = new TextEncoder().encode(text);
    const address = this.exports.newString(bytes.length) >>> 0;
    new Uint16Array(this.bytes.buffer, address, bytes.length).set(bytes);
    return address;
  }
}
