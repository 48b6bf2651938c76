import { openSync } from "node:fs";
import { join } from "node:path";

/** Creates a new hidden file in `folder`, open for reading and writing. It never takes over an existing one. */
export function createTemporary(folder: string, mode: number): { path: string; descriptor: number } {
  const path = join(folder, `.dagfold-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  return { path, descriptor: openSync(path, "wx+", mode) };
}
