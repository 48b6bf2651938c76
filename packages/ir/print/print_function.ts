import type { Body } from "../model/body.ts";
import type { Module } from "../model/module.ts";
import { functionsIn } from "../model/pack.ts";
import { Printer } from "./printer.ts";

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

/** Text that takes the place of the source from the start of one function to the end of the same or a later one. */
export interface PrintedSpan extends PrintedFunction {
  start: number;
  end: number;
  /** The places in `Module.functions` of those that changed. */
  functions: number[];
}

let printer: Printer | undefined;

/** Prints a changed function as an edit of its source, so that all that did not change keeps its bytes. */
export function printFunction(body: Body, { transient = false }: PrintOptions = {}): PrintedFunction {
  printer ??= new Printer();
  const printed = printer.printBody(body);
  if (!transient) printed.text = printed.text.slice();
  return printed;
}

/** The same for a pack of one changed function or more, in source order. The text is transient. */
export function printPack(module: Module, pack: Int32Array): PrintedSpan {
  printer ??= new Printer();
  const functions = functionsIn(pack);
  const { start } = module.functions[functions[0]];
  const { end } = module.functions[functions[functions.length - 1]];
  const { text, declarations } = printer.printPack(module, pack, { start, end });
  return { text, declarations, start, end, functions };
}
