import { Byte } from "../model/byte.ts";
import { bytesOf } from "../model/bytes.ts";
import type { FunctionDefinition, Module } from "../model/module.ts";
import { byteOrderMarkLength } from "../model/source_error.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { useListOrderSpans } from "../parse/use_list_orders.ts";
import { safeDeclarations } from "./declarations.ts";
import { lineEndingAt, spanToRemove } from "./lines.ts";
import type { PrintedFunction } from "./print_function.ts";

/** Writes a module with some functions replaced. The chunks stay valid; most are views on the source. */
export class ModuleWriter {
  private readonly module: Module;
  private readonly sink: (chunk: Uint8Array) => void;
  private readonly declarations = new Set<string>();
  private readonly useListOrders: number[];
  /** All before this offset is written or dropped. A byte order mark is dropped, because LLVM refuses one. */
  private position: number;
  private changed = false;

  constructor(module: Module, sink: (chunk: Uint8Array) => void) {
    this.module = module;
    this.sink = sink;
    this.position = byteOrderMarkLength(module.source);
    this.useListOrders = [...scopeOf(module).useListOrders].reverse();
  }

  /** Call it in source order. */
  replace(definition: Pick<FunctionDefinition, "start" | "end">, printed: PrintedFunction): void {
    if (definition.start < this.position) throw new RangeError("functions must be replaced in source order");
    this.advanceTo(definition.start);
    this.sink(printed.text);
    this.position = definition.end;
    this.changed = true;
    for (const declaration of printed.declarations) this.declarations.add(declaration);
  }

  /** Writes the rest of the source, and then each missing declaration once. */
  finish(): void {
    const { source } = this.module;
    this.advanceTo(source.length);
    const declarations = safeDeclarations(this.module, this.declarations);
    if (declarations.length === 0) return;
    const opening = source[source.length - 1] === Byte.LineFeed ? [""] : ["", ""];
    this.sink(bytesOf([...opening, ...declarations, ""].join(lineEndingAt(source, source.indexOf(Byte.LineFeed)))));
  }

  /** Copies up to `end`, without the `uselistorder` directives that a change before them has made stale. */
  private advanceTo(end: number): void {
    while ((this.useListOrders.at(-1) ?? end) < end) {
      const offset = this.useListOrders.pop() as number;
      if (!this.changed || offset < this.position) continue;
      for (const span of useListOrderSpans(scopeOf(this.module), offset)) {
        const [from, to] = spanToRemove(this.module.source, ...span);
        this.copyTo(from);
        this.position = to;
      }
    }
    this.copyTo(end);
  }

  private copyTo(end: number): void {
    if (end > this.position) this.sink(this.module.source.subarray(this.position, end));
    this.position = end;
  }
}
