// The phrases and templates that the parser has explained. When there are too many, all are forgotten.
import { Most } from "../../memo/records.ts";
import { KeyTable } from "./key_table.ts";
import { ARENA, ARENA_END } from "./memory.ts";

/** The most that one statement adds to the arena. */
const LARGEST_ADDITION: usize = 4 * Most.TemplateFields + 8 * Most.StatementBytes;
const MOST_ENTRIES: i32 = 1 << 17;

export const learned = new KeyTable();
learned.top = ARENA;

export function hasRoom(): bool {
  return learned.top + LARGEST_ADDITION <= ARENA_END && learned.count < MOST_ENTRIES;
}

/** Call it where no record is in use. */
export function makeRoom(): void {
  if (!hasRoom()) forgetAll();
}

export function forgetAll(): void {
  learned.clear();
  learned.top = ARENA;
}
