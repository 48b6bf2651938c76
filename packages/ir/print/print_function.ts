import { printerBytes } from "../model/binaries.ts";
import { type Body, keepsNumbers } from "../model/body.ts";
import { alignedStart } from "../model/bytes.ts";
import type { FunctionDefinition } from "../model/module.ts";
import { scopeOf } from "../parse/parse_module.ts";
import type { Scope } from "../parse/scope.ts";
import { useListOrderSpans } from "../parse/use_list_orders.ts";
import { InstructionSpeller } from "./instruction_speller.ts";
import { spanToRemove } from "./lines.ts";
import { Place } from "./places.ts";
import { type Names, spellRowName } from "./values.ts";

export interface PrintedFunction {
  /** Takes the place of the source from `definition.start` to `definition.end`. */
  text: Uint8Array;
  /** Declarations of the intrinsics that the text needs and the module lacks. */
  declarations: string[];
}

export interface PrintOptions {
  /** Saves a copy: the text is only valid until the next function is printed or formatted. */
  transient?: boolean;
}

/** What `assembly/print/mod.ts` exports. */
interface Exports {
  memory: WebAssembly.Memory;
  prepare(start: number, end: number, nodeCount: number, operandCount: number): number;
  print(start: number, entry: number, keepsNumbers: boolean): boolean;
  drop(start: number, end: number): void;
  extend(length: number): number;
  separateFrom(next: number): void;
  finish(end: number): number;
}

let printer: Printer | undefined;

/** Prints a changed function as an edit of its source, so that all that did not change keeps its bytes. */
export function printFunction(body: Body, { transient = false }: PrintOptions = {}): PrintedFunction {
  printer ??= new Printer();
  const printed = printer.print(body);
  if (!transient) printed.text = printed.text.slice();
  return printed;
}

/** WASM chooses the names, copies the text and makes the simple edits. It asks here for the others. */
class Printer implements Names {
  private readonly exports: Exports;
  private bytes = new Uint8Array(0);
  private words = new Int32Array(0);
  private places = 0;
  /** These two are set while a function is being printed. */
  private body: Body | undefined;
  private speller: InstructionSpeller | undefined;

  constructor() {
    const host = {
      editInstruction: (node: number): void => {
        for (const { start, end, text } of this.spell().editsOf(node)) {
          this.exports.drop(start, end);
          this.exports.separateFrom(text.charCodeAt(0));
          this.append(text);
        }
      },
      appendInstruction: (node: number): void => this.append(this.spell().fromFields(node)),
      appendFlags: (node: number): void => this.append(this.spell().flags(node)),
      freshNumberOf: (node: number): number =>
        Number(/^t(0|[1-9]\d{0,8})$/.exec((this.body as Body).name(node))?.[1] ?? -1),
    };
    const compiled = new WebAssembly.Module(printerBytes());
    this.exports = new WebAssembly.Instance(compiled, { host }).exports as unknown as Exports;
  }

  print(body: Body): PrintedFunction {
    const { exports } = this;
    const { start, end } = body.definition;
    this.load(body);
    if (!exports.print(start, body.entry, keepsNumbers(body)))
      throw new Error(`@${body.definition.name}: the source rows on the list are out of order`);
    const scope = scopeOf(body.module);
    if (scope.useListOrders.size > 0) this.dropUseListOrders(scope, body.definition);
    const length = exports.finish(end) >>> 0;
    this.refreshViews();
    const output = this.addressOf(Place.Output);
    const declarations = this.speller ? [...this.speller.declarations] : [];
    this.body = this.speller = undefined;
    return { text: this.bytes.subarray(output, output + length), declarations };
  }

  of(node: number): string {
    const chosen = this.chosenFor(node);
    if (chosen !== 0) return chosen > 0 ? `%${chosen - 1}` : `%t${-chosen - 1}`;
    return spellRowName(this.body as Body, node) ?? "poison";
  }

  isRenamed(node: number): boolean {
    return this.chosenFor(node) !== 0;
  }

  private dropUseListOrders(scope: Scope, { global }: FunctionDefinition): void {
    const { bodyStart } = scope.globals.at(global.index);
    if (!scope.useListOrders.has(bodyStart)) return;
    for (const span of useListOrderSpans(scope, bodyStart)) this.exports.drop(...spanToRemove(scope.source, ...span));
  }

  private load(body: Body): void {
    const { nodeCount, operandCount, definition } = body;
    const { source } = body.module;
    const start = alignedStart(source, definition.start);
    this.body = body;
    this.speller = undefined;
    const places = this.exports.prepare(start, definition.end, nodeCount, operandCount) >>> 2;
    this.places = places;
    this.refreshViews();
    const { words } = this;
    this.bytes.set(source.subarray(start, definition.end), words[places + Place.Text]);
    words.set(body.nodeRows(), words[places + Place.Nodes] >>> 2);
    words.set(body.operandRows(), words[places + Place.Operands] >>> 2);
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

  private spell(): InstructionSpeller {
    this.speller ??= new InstructionSpeller(this.body as Body, this);
    return this.speller;
  }

  /** `text` is a string of bytes. */
  private append(text: string): void {
    const start = this.exports.extend(text.length) >>> 0;
    this.refreshViews();
    const { bytes } = this;
    for (let index = 0; index < text.length; index++) bytes[start + index] = text.charCodeAt(index);
  }
}
