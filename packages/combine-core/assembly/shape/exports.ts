// What the host calls to describe targets and to list instructions. See target/loader.ts.
import { allocate } from "../memory/arena.ts";

export { combine, trustRules, useTarget } from "./mod.ts";
export { listInstructions } from "./select/whole_function.ts";

/** Room for `length` words that last as long as the instance. */
export function allocateTable(length: i32): usize {
  return allocate(length << 2);
}
