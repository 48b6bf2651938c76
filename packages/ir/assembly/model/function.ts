import { Node } from "./rows.ts";

/** What holds for the whole of the function whose rows are current. */
@unmanaged
export class CurrentFunction {
  /** Its index in `globals`. */
  global: i32;
  /** The first block. The arguments come before it. */
  entry: Node;
  /** A set of `Trait`. */
  traits: i32;
  /** The oldest release that reads the module's header and this function. */
  dialect: i32;
  /** A set of `Spelling`. */
  spelling: i32;
}

export const current = changetype<CurrentFunction>(memory.data(offsetof<CurrentFunction>(), 4));
