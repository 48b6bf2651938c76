import { initializerRows } from "./rows.ts";

/** In place of an offset: the fault is in an option, and the host throws a `RangeError`. */
export const NO_PLACE = -1;

/** The host throws a `SourceError`, which unwinds the engine. Reading the next module or function starts afresh. */
declare function throwSourceError(reason: string, offset: i32): void;

/** Refuses the input at an offset of the source. It does not return. */
export function refuse(reason: string, offset: i32): void {
  initializerRows.leave();
  throwSourceError(reason, offset);
  unreachable();
}
