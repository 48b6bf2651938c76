import { KnownGlobal } from "../memo/records.ts";
import { describeGlobal } from "./host.ts";
import { add, copyText, find } from "./key_table.ts";
import { NAME_KEY } from "./memory.ts";

/** The `KnownGlobal` record for the `@name` from `start` to `end`. */
export function findGlobal(start: usize, end: usize): usize {
  copyText(NAME_KEY, start, end - start);
  let record = find(NAME_KEY, end - start);
  if (record === 0) {
    record = add(NAME_KEY, end - start, KnownGlobal.Size * 4);
    describeGlobal(start, record);
  }
  return record;
}
