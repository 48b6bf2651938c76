// Prints a stretch of the module, in which some functions have changed.
import { current } from "../model/function.ts";
import { globals } from "../model/module.ts";
import { declarations } from "./declarations.ts";
import { copyTo, moveTo, output } from "./editor.ts";
import { editFunction } from "./function.ts";
import { removeUseListOrdersBetween } from "./use_list_orders.ts";

/** The end of the last function that was printed, or 0. */
let lastChange: i32 = 0;

export function beginStretch(start: i32): void {
  output.clear();
  declarations.clear();
  moveTo(start);
  lastChange = 0;
}

/** Call it in source order. */
export function printCurrentFunction(): void {
  copyUnchangedTo(globals.at(current.global).start);
  editFunction();
  lastChange = globals.at(current.global).end;
}

export function copyUnchangedTo(end: i32): void {
  if (lastChange !== 0) removeUseListOrdersBetween(lastChange, end);
  copyTo(end);
}
