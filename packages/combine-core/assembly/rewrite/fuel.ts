// Fuel bounds the rewrites of one pass over one function, so that rules which undo each other cannot hang.
import { List } from "../memory/list.ts";

const REMEMBERED = 32;

/** The last rewrites before the fuel ran out: a cycle shows in them. */
export const lastRewrites = new List();
/** Rewrites so far in this function. */
export let rewriteCount: i32 = 0;
export let ranOutOfFuel: bool = false;
let fuel: i32 = 0;

export function resetFuel(): void {
  rewriteCount = 0;
  ranOutOfFuel = false;
  lastRewrites.clear();
}

export function refuel(amount: i32): void {
  fuel = amount;
}

/** Leaves just enough to see which rewrites are still firing. */
export function drainFuel(): void {
  fuel = min(fuel, REMEMBERED);
}

/** Pays for one rewrite, if there is fuel left. */
export function burnFuel(id: i32): bool {
  if (fuel === 0) {
    ranOutOfFuel = true;
    return false;
  }
  if (fuel <= REMEMBERED) lastRewrites.push(id);
  fuel--;
  rewriteCount++;
  return true;
}
