// Fuel bounds the rewrites of one pass over one function, so that rules which undo each other cannot hang.
import { functionLoaded } from "../graph/events.ts";
import { List } from "../ir.ts";

const REMEMBERED = 32;

class Fuel {
  /** The last rewrites before it ran out: a cycle shows in them. */
  readonly lastRewrites: List = new List();
  /** Rewrites so far in this function. */
  burnt: i32 = 0;
  hasRunOut: bool = false;
  left: i32 = 0;

  /** Leaves just enough to see which rewrites are still firing. */
  drain(): void {
    this.left = min(this.left, REMEMBERED);
  }

  /** Pays for one rewrite, if any is left. */
  burn(id: i32): bool {
    if (this.left === 0) {
      this.hasRunOut = true;
      return false;
    }
    if (this.left <= REMEMBERED) this.lastRewrites.push(id);
    this.left--;
    this.burnt++;
    return true;
  }
}

export const fuel = new Fuel();

functionLoaded.subscribe(() => {
  fuel.burnt = 0;
  fuel.hasRunOut = false;
  fuel.lastRewrites.clear();
});
