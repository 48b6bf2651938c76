import { Description, KeyKind, KnownGlobal } from "../../memo/records.ts";
import { get, set } from "../access.ts";
import { describeGlobal, lookUpGlobal } from "./host.ts";
import { addBlank, find } from "./key_table.ts";

/** The `KnownGlobal` record for the name from `start` to `end`, which is blank at first. */
export function recordOfName(start: usize, end: usize): usize {
  const record = find(KeyKind.Global, start, end - start);
  return record !== 0 ? record : addBlank(KeyKind.Global, start, end - start, KnownGlobal.Size + Description.Size);
}

/** The complete record for the `@name` from `start` to `end`. 0 if there is no such global. */
export function findGlobal(start: usize, end: usize): usize {
  const record = recordOfName(start + 1, end);
  if (get(record, KnownGlobal.Description) === 0) {
    if (!lookUpGlobal(start, record)) return 0;
    set(record, KnownGlobal.Description, (record as i32) + KnownGlobal.Size * 4);
  }
  if (get(descriptionOf(record), Description.Class) === 0)
    describeGlobal(get(record, KnownGlobal.Index), descriptionOf(record));
  return record;
}

export function descriptionOf(global: usize): usize {
  return get(global, KnownGlobal.Description) as usize;
}
