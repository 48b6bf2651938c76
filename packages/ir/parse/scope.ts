import { decodeText } from "../model/bytes.ts";
import type { DataLayout } from "../model/data_layout.ts";
import { Since } from "../model/rows.ts";
import { TypeTable } from "../model/type_table.ts";
import { GlobalTable } from "./global_table.ts";
import { SymbolTable } from "./symbol_table.ts";

export interface AttributeGroup {
  /** A set of `AttributeBit`. */
  bits: number;
  texts: string[];
}

/** What the index pass learns about a module: all that a function body can refer to. */
export class Scope {
  readonly source: Uint8Array;
  /** The source again, to read several bytes at once. */
  readonly view: DataView;
  readonly fileName: string;
  types = new TypeTable();
  /** `ptr`. */
  pointerType = 0;
  triple = "";
  globals: GlobalTable;
  nextGlobalNumber = 0;
  /** From the text of an `Op.Expression` to the number that it shares with equal ones. */
  readonly expressions: SymbolTable;
  readonly typeNames: SymbolTable;
  /** Named types that are used and not yet defined, with their first use. Undefined once the index is done. */
  awaitedTypes: Map<number, number> | undefined = new Map();
  readonly sizedTypes = new Map<number, boolean>();
  readonly groups: (AttributeGroup | undefined)[] = [];
  /** Where the node of each `!n =` starts. */
  readonly metadataStarts: (number | undefined)[] = [];
  /** Where each `blockaddress` starts, wherever it is. */
  readonly blockAddresses: number[] = [];
  /** Globals, by index, that have a numbered block whose address is taken. */
  readonly addressedFunctions = new Set<number>();
  /** In source order, where each top-level `uselistorder` starts, and each function body that may hold one. */
  readonly useListOrders = new Set<number>();
  dialect: number = Since.Oldest;
  hasTypedPointers = false;
  hasOpaquePointers = false;
  hasSemanticInterposition = false;
  /** The `Spelling` of the declared masked intrinsics. */
  maskedSpelling = 0;

  constructor(source: Uint8Array, fileName: string) {
    this.source = source;
    this.view = new DataView(source.buffer, source.byteOffset, source.length);
    this.fileName = fileName;
    this.globals = new GlobalTable(new SymbolTable(source));
    this.expressions = new SymbolTable(source);
    this.typeNames = new SymbolTable(source);
  }

  useLayout(layout: DataLayout | undefined): void {
    this.types = new TypeTable(layout);
    this.pointerType = this.types.pointer();
  }

  /** Whether a value whose type is not written, such as an alloca, is a typed pointer. */
  impliesTypedPointers(): boolean {
    return this.hasTypedPointers && !this.hasOpaquePointers;
  }

  text(start: number, end: number): string {
    return decodeText(this.source, start, end);
  }
}
