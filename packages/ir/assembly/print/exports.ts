// What the views in print/ call. Each leaves its result in `printed`, and a stretch that is under way as it was.
import { TypeKind } from "../../model/rows.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { current } from "../model/function.ts";
import { globals } from "../model/module.ts";
import { Node } from "../model/rows.ts";
import { narrow } from "../read/floats.ts";
import { declarations } from "./declarations.ts";
import { copyTo, moveTo, output } from "./editor.ts";
import { writeElsewhere } from "./edits.ts";
import { writeFloat } from "./floats.ts";
import { editFunction } from "./function.ts";
import { forgetAttachments } from "./kept_text.ts";
import { forgetNames } from "./local_names.ts";
import { removeUseListOrdersBetween } from "./use_list_orders.ts";
import { writeValue } from "./values.ts";

const printed = new TextBuffer();
const printedDeclarations = new TextBuffer();
let printedPosition: i32 = 0;

function exchange(): void {
  output.exchange(printed);
  declarations.exchange(printedDeclarations);
  printedPosition = moveTo(printedPosition);
}

function begin(start: i32): void {
  printed.clear();
  printedDeclarations.clear();
  printedPosition = start;
  forgetNames();
  forgetAttachments();
  exchange();
}

function end(): TextBuffer {
  forgetAttachments();
  exchange();
  return printed;
}

export function printValue(node: Node): TextBuffer {
  begin(0);
  writeValue(node);
  return end();
}

export function printInstruction(node: Node): TextBuffer {
  begin(0);
  writeElsewhere(node);
  return end();
}

export function printFunction(): TextBuffer {
  begin(globals.at(current.global).start);
  editFunction();
  return end();
}

/** Those that the last function needs. */
export function neededDeclarations(): TextBuffer {
  return printedDeclarations;
}

/** Source text that follows a changed function. */
export function printAfterChange(start: i32, stop: i32): TextBuffer {
  begin(start);
  removeUseListOrdersBetween(start, stop);
  copyTo(stop);
  return end();
}

export function printFloat(value: f64, kind: TypeKind): TextBuffer {
  const bits = narrow(reinterpret<u64>(value), kind);
  begin(0);
  if (bits) writeFloat(kind, ((bits.word(1) as u64) << 32) | (bits.word(0) as u32 as u64), 0);
  return end();
}
