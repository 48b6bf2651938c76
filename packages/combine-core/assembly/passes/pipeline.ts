// From text to text: reads, combines and prints each function of a stretch of the module.
import { TextBuffer } from "../../../ir/assembly/memory/text_buffer.ts";
import { definitions, globals, useListOrders } from "../../../ir/assembly/model/module.ts";
import { firstOffset, source } from "../../../ir/assembly/model/source.ts";
import { declarations } from "../../../ir/assembly/print/declarations.ts";
import { output } from "../../../ir/assembly/print/editor.ts";
import { beginStretch, copyUnchangedTo, printCurrentFunction } from "../../../ir/assembly/print/module.ts";
import { readFunction } from "../../../ir/assembly/read/function.ts";
import { Phase } from "../../runtime/protocol.ts";
import { afterFunction, beforeFunction } from "../host.ts";
import { runPasses } from "./run.ts";
import { countFunction, endPhase, startClock } from "./statistics.ts";

let isWatched: bool = false;

export function watchFunctions(): void {
  isWatched = true;
}

/** What becomes of the source between two offsets. A function belongs to the stretch in which it starts. */
export function combineStretch(from: i32, to: i32): TextBuffer {
  const start = from === 0 ? firstOffset() : boundaryAfter(from);
  const end = boundaryAfter(to);
  beginStretch(start);
  startClock();
  for (let index = countBefore(start), last = countBefore(end); index < last; index++) combineAndPrint(index);
  copyUnchangedTo(end);
  endPhase(Phase.Print);
  return output;
}

/** The new text of one function, or null if it has not changed. */
export function combineDefinition(index: i32): TextBuffer | null {
  const global = globals.at(definitions.get(index));
  beginStretch(global.start);
  startClock();
  return combineAndPrint(index) ? output : null;
}

/** Those that the last text needs. */
export function stretchDeclarations(): TextBuffer {
  return declarations;
}

function combineAndPrint(index: i32): bool {
  readFunction(index);
  endPhase(Phase.Parse);
  if (isWatched) beforeFunction();
  const hasChanged = runPasses();
  countFunction(hasChanged);
  endPhase(Phase.Combine);
  if (!hasChanged) return false;
  printCurrentFunction();
  endPhase(Phase.Print);
  if (isWatched) afterFunction();
  return true;
}

/** How many functions start before `offset`. */
function countBefore(offset: i32): i32 {
  let low = 0;
  for (let high = definitions.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (globals.at(definitions.get(middle)).start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first place outside a function. What becomes of a `uselistorder` depends on all before it, so that stays whole. */
function boundaryAfter(offset: i32): i32 {
  if (useListOrders.length > 0) return source.length;
  const before = countBefore(offset);
  return before === 0 ? offset : max(offset, globals.at(definitions.get(before - 1)).end);
}
