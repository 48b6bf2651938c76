import { printerBytes } from "../model/binaries.ts";
import type { Body } from "../model/body.ts";
import { alignedStart } from "../model/bytes.ts";
import type { Module } from "../model/module.ts";
import { unpackBody } from "../model/pack.ts";
import { Packed } from "../model/rows.ts";
import { keepsNumbers } from "../model/spelling.ts";
import type { Span } from "../parse/instruction_text.ts";
import { scopeOf } from "../parse/parse_module.ts";
import { useListOrderSpans } from "../parse/use_list_orders.ts";
import { InstructionSpeller } from "./instruction_speller.ts";
import { spanToRemove } from "./lines.ts";
import { spellPattern } from "./patterns.ts";
import { PatternFormat, Place } from "./places.ts";
import type { PrintedFunction } from "./print_function.ts";
import { type Names, spellRowName } from "./values.ts";

/** What `assembly/print/mod.ts` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  prepare(start: number, end: number, length: number): number;
  print(start: number): boolean;
  drop(start: number, end: number): void;
  extend(length: number): number;
  separateFrom(next: number): void;
  finish(end: number): number;
}

/** WASM chooses the names, copies the text and makes the simple edits. It asks here for the others. */
export class Printer implements Names {
  private readonly exports: Exports;
  private bytes = new Uint8Array(0);
  private words = new Int32Array(0);
  private places = 0;
  /** Gives the function at a place in the pack that is being printed. */
  private bodyAt: ((at: number) => Body) | undefined;
  /** The last function that WASM has asked about. */
  private current: { at: number; body: Body; speller: InstructionSpeller } | undefined;
  private readonly declarations = new Set<string>();
  /** By the slot of a pattern. */
  private readonly calleeDeclarations = new Array<string | undefined>(PatternFormat.Slots);
  private readonly moduleNumbers = new WeakMap<Module, number>();
  private moduleCount = 0;

  constructor() {
    const host = {
      editInstruction: (node: number): void => {
        for (const { start, end, text } of this.enter().speller.editsOf(node)) {
          this.exports.drop(start, end);
          this.exports.separateFrom(text.charCodeAt(0));
          this.append(text);
        }
      },
      appendInstruction: (node: number): void => this.append(this.enter().speller.fromFields(node)),
      learnPattern: (node: number, slot: number, address: number): number => {
        const { text, declaration } = spellPattern(this.enter().body, node);
        this.write(text, address);
        this.calleeDeclarations[slot] = declaration;
        return text.length;
      },
      declareCallee: (slot: number): void => {
        const declaration = this.calleeDeclarations[slot];
        if (declaration) this.declarations.add(declaration);
      },
      outOfMemory: (): never => {
        throw new RangeError("out of memory");
      },
      appendFlags: (node: number): void => this.append(this.enter().speller.flags(node)),
      freshNumberOf: (node: number): number =>
        Number(/^t(0|[1-9]\d{0,8})$/.exec(this.enter().body.name(node))?.[1] ?? -1),
    };
    const compiled = new WebAssembly.Module(printerBytes());
    this.exports = new WebAssembly.Instance(compiled, { host }).exports as unknown as Exports;
  }

  printBody(body: Body): PrintedFunction {
    const { module, definition } = body;
    const nodes = body.nodeRows();
    const operands = body.operandRows();
    const length = Packed.Size + nodes.length + operands.length;
    const at = this.prepare(module, definition, length);
    const { words } = this;
    words[at + Packed.Length] = length;
    words[at + Packed.NodeCount] = body.nodeCount;
    words[at + Packed.Entry] = body.entry;
    words[at + Packed.KeepsNumbers] = keepsNumbers(body.dialect, body.spelling) ? 1 : 0;
    words.set(nodes, at + Packed.Size);
    words.set(operands, at + Packed.Size + nodes.length);
    this.print(definition.start, () => body);
    const scope = scopeOf(module);
    const { bodyStart } = scope.globals.at(definition.global.index);
    if (scope.useListOrders.has(bodyStart)) {
      for (const span of useListOrderSpans(scope, bodyStart)) this.exports.drop(...spanToRemove(scope.source, ...span));
    }
    return this.finish(definition.end);
  }

  printPack(module: Module, pack: Int32Array, span: Span): PrintedFunction {
    const first = this.prepare(module, span, pack.length);
    this.words.set(pack, first);
    this.print(span.start, (at) => unpackBody(module, { pack, at }));
    return this.finish(span.end);
  }

  of(node: number): string {
    const chosen = this.chosenFor(node);
    if (chosen !== 0) return chosen > 0 ? `%${chosen - 1}` : `%t${-chosen - 1}`;
    return spellRowName(this.enter().body, node) ?? "poison";
  }

  isRenamed(node: number): boolean {
    return this.chosenFor(node) !== 0;
  }

  /** Copies the text in, and gives the place in `words` for a pack. */
  private prepare(module: Module, span: Span, length: number): number {
    const { source } = module;
    const start = alignedStart(source, span.start);
    this.places = this.exports.prepare(start, span.end, length) >>> 2;
    this.refreshViews();
    if (!this.moduleNumbers.has(module)) this.moduleNumbers.set(module, ++this.moduleCount);
    this.words[this.places + Place.Module] = this.moduleNumbers.get(module) as number;
    this.bytes.set(source.subarray(start, span.end), this.addressOf(Place.Text));
    return this.addressOf(Place.Pack) >>> 2;
  }

  private print(start: number, bodyAt: (at: number) => Body): void {
    this.bodyAt = bodyAt;
    this.current = undefined;
    if (this.declarations.size > 0) this.declarations.clear();
    if (!this.exports.print(start))
      throw new Error(`@${this.enter().body.definition.name}: the source rows on the list are out of order`);
    this.bodyAt = this.current = undefined;
  }

  private finish(end: number): PrintedFunction {
    const length = this.exports.finish(end) >>> 0;
    this.refreshViews();
    const output = this.addressOf(Place.Output);
    return { text: this.bytes.subarray(output, output + length), declarations: [...this.declarations] };
  }

  /** Growth empties them. */
  private refreshViews(): void {
    if (this.bytes[0] !== undefined) return;
    this.bytes = new Uint8Array(this.exports.memory.buffer);
    this.words = new Int32Array(this.exports.memory.buffer);
  }

  private addressOf(place: Place): number {
    return this.words[this.places + place] >>> 0;
  }

  private chosenFor(node: number): number {
    this.refreshViews();
    return this.words[(this.addressOf(Place.Chosen) >>> 2) + node];
  }

  private enter(): { body: Body; speller: InstructionSpeller } {
    this.refreshViews();
    const at = this.words[this.places + Place.Current];
    if (this.current?.at !== at) {
      const body = (this.bodyAt as (at: number) => Body)(at);
      this.current = { at, body, speller: new InstructionSpeller(body, this, this.declarations) };
    }
    return this.current;
  }

  private append(text: string): void {
    this.write(text, this.exports.extend(text.length) >>> 0);
  }

  /** `text` is a string of bytes. */
  private write(text: string, start: number): void {
    this.refreshViews();
    const { bytes } = this;
    for (let index = 0; index < text.length; index++) bytes[start + index] = text.charCodeAt(index);
  }
}
