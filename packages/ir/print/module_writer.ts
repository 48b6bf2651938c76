import { tenantOf } from "../engine/bodies.ts";
import type { FunctionDefinition, Module } from "../model/module.ts";
import { byteOrderMarkLength } from "../model/source_error.ts";
import { AddedDeclarations } from "./declarations.ts";
import type { PrintedFunction } from "./print_function.ts";

/** Writes a module with some functions replaced. The chunks stay valid; most are views on the source. */
export class ModuleWriter {
  private readonly module: Module;
  private readonly sink: (chunk: Uint8Array) => void;
  private readonly declarations = new AddedDeclarations();
  private readonly ordersUses: boolean;
  /** All before this offset is written or dropped. A byte order mark is dropped, because LLVM refuses one. */
  private position: number;
  private hasChanged = false;

  constructor(module: Module, sink: (chunk: Uint8Array) => void) {
    this.module = module;
    this.sink = sink;
    this.position = byteOrderMarkLength(module.source);
    this.ordersUses = tenantOf(module).use(({ exports }) => exports.mayOrderUses() !== 0);
  }

  /** Call it in source order. */
  replace(definition: Pick<FunctionDefinition, "start" | "end">, printed: PrintedFunction): void {
    if (definition.start < this.position) throw new RangeError("functions must be replaced in source order");
    this.copyTo(definition.start);
    this.write(printed);
    this.position = definition.end;
    this.hasChanged = true;
  }

  /** Writes the rest of the source, and then each missing declaration once. */
  finish(): void {
    this.copyTo(this.module.source.length);
    this.write({ text: this.declarations.text(), declarations: [] });
  }

  /** Leaves out the `uselistorder` directives that a change before them has made stale. */
  private copyTo(end: number): void {
    const { module, position } = this;
    const text =
      this.hasChanged && this.ordersUses
        ? tenantOf(module).use((engine) => engine.bytesIn(engine.exports.printAfterChange(position, end)).slice())
        : module.source.subarray(position, end);
    this.write({ text, declarations: [] });
    this.position = end;
  }

  private write(piece: PrintedFunction): void {
    this.declarations.add(piece);
    if (piece.text.length > 0) this.sink(piece.text);
  }
}
