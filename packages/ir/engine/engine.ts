import { LIMITS } from "../model/limits.ts";
import { MemberField, NodeField, OperandField, TypeField } from "../model/rows.ts";
import { SourceError } from "../model/source_error.ts";
import { Store } from "../model/store.ts";
import type { EngineExports } from "./exports.ts";
import { type Address, Instance } from "./instance.ts";

export interface ParseOptions {
  /** The name that errors give. */
  fileName?: string;
  /** The data layout to assume when the module has none, such as `"e"` for LLVM's default. */
  defaultLayout?: string;
}

/** The 32-bit fields in a row of each store. */
const ROW_WIDTHS: Record<Store, number> = {
  [Store.Nodes]: NodeField.Size,
  [Store.Operands]: OperandField.Size,
  [Store.Words]: 1,
  [Store.Types]: TypeField.Size,
  [Store.Members]: MemberField.Size,
  [Store.TypeTexts]: 1,
};

const BITCODE_MAGICS = ["66,67,192,222", "222,192,23,11"];
const UNNAMED = "<input>";

/** An instance of a binary that has the reader and the printer in it. It holds one module at a time. */
export class Engine<Exports extends EngineExports = EngineExports> extends Instance<Exports> {
  /** The name that errors give. */
  fileName: string = UNNAMED;
  /** Whoever owns the module that is here. It hears before that goes. */
  tenant: { leave(engine: Engine): void } | undefined;

  /** `imports` are what the binary needs beyond those of the reader. */
  constructor(binary: WebAssembly.Module, imports: WebAssembly.Imports = {}) {
    const throwSourceError = (reason: Address, offset: number): never => {
      if (offset < 0) throw new RangeError(this.string(reason));
      throw new SourceError(this.string(reason), { source: this.source, offset, fileName: this.fileName });
    };
    super(binary, { ...imports, errors: { throwSourceError } });
  }

  get source(): Uint8Array<ArrayBuffer> {
    return this.bytesIn(this.exports.sourceVector());
  }

  /** Empty if the module has none. */
  get triple(): string {
    return this.string(this.exports.tripleText());
  }

  /** Drops the module that is here, and gives the place for the next one's text. */
  reserveSource(length: number, { fileName = UNNAMED }: ParseOptions = {}): Uint8Array<ArrayBuffer> {
    this.fileName = fileName;
    if (length > LIMITS.sourceBytes) this.refuse(`the input is larger than the limit of ${LIMITS.sourceBytes} bytes`);
    this.tenant?.leave(this);
    this.tenant = undefined;
    this.exports.reserveSource(length);
    return this.source;
  }

  /** Indexes the text that has been put where {@link reserveSource} said. */
  readModule({ fileName = this.fileName, defaultLayout }: ParseOptions = {}): void {
    this.fileName = fileName;
    if (BITCODE_MAGICS.includes(this.source.subarray(0, 4).join())) {
      this.refuse("this is LLVM bitcode; make text of it with llvm-dis");
    }
    this.exports.readModule(defaultLayout === undefined ? 0 : this.newString(defaultLayout));
  }

  /** Copies a module's text in, and indexes it. */
  index(source: Uint8Array, options: ParseOptions = {}): void {
    this.reserveSource(source.length, options).set(source);
    this.readModule(options);
  }

  /** A view on the rows of a store. */
  rows(store: Store): Int32Array {
    return this.wordsIn(this.exports.vectorOf(store), ROW_WIDTHS[store]);
  }

  /** Sets the number of rows in a store. The caller fills in the new ones. */
  resize(store: Store, count: number): void {
    this.exports.resizeStore(store, count, ROW_WIDTHS[store] * 4);
  }

  /** Makes `rows` the contents of a store. The first `kept` fields are there already. */
  setRows(store: Store, rows: Int32Array, kept = 0): void {
    this.resize(store, rows.length / ROW_WIDTHS[store]);
    this.rows(store).set(rows.subarray(kept), kept);
  }

  /** These two spell a node of the current function. */
  formatValue(node: number): string {
    return this.textIn(this.exports.printValue(node));
  }

  formatInstruction(node: number): string {
    // Outside strings, a line break and the comment before it become one space.
    const text = this.textIn(this.exports.printInstruction(node));
    return text.replace(/("[^"]*")|(?:[ \t]*(?:;.*)?[\r\n])+[ \t]*/g, (_, quoted) => quoted ?? " ");
  }

  /** The distinct declarations in one of the printer's lists. */
  declarationsIn(vector: Address): string[] {
    return [...new Set(this.textIn(vector).split("\0").slice(0, -1))];
  }

  private refuse(reason: string): never {
    throw new SourceError(reason, { source: "", offset: 0, fileName: this.fileName });
  }
}
