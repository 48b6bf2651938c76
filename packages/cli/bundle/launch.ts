// Runs the bundled program from the bytecode that suits the input.
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import type { Script } from "node:vm";
import { openLargeFile } from "../io/large_file.ts";
import { compileProgram, fullCachePath, leanCachePath } from "./bytecode.ts";
import { leastBytesForCaches } from "./dist_files.ts";

/** Set by the build. */
declare const IS_WORKER: boolean;

const isOpt = process.argv[2] === "opt";
// The input mostly comes first. Reading a large one takes longer than loading the program.
const readAhead = !IS_WORKER && isOpt ? openLargeFile(process.argv[3]) : undefined;

/** A guess, since the arguments are not parsed yet. */
function hasMuchToDo(): boolean {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return IS_WORKER || (isOpt && process.argv.slice(3).some((argument) => sizeOf(argument) >= leastBytesForCaches));
}

function unlessItFails(read: () => Buffer | undefined): Buffer | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function writeLeanCache(script: Script): void {
  const temporary = `${leanCachePath()}.${process.pid}.cache`;
  try {
    // Making the cache is the costly part, so first see that there is a place for it.
    writeFileSync(temporary, "", { flag: "wx" });
  } catch {
    return;
  }
  try {
    writeFileSync(temporary, script.createCachedData());
    renameSync(temporary, leanCachePath());
  } catch {
    rmSync(temporary, { force: true });
  }
}

const cachedData =
  unlessItFails(() => (hasMuchToDo() ? readFileSync(fullCachePath()) : undefined)) ??
  unlessItFails(() => readFileSync(leanCachePath()));
const script = compileProgram(cachedData);
// It is made after the command whose start matters most.
if (!IS_WORKER && isOpt && (!cachedData || script.cachedDataRejected)) {
  // A run that changes V8's flags would write a cache that no later start accepts.
  const { cachedDataVersionTag } = process.getBuiltinModule("node:v8");
  const tag = cachedDataVersionTag();
  process.on("exit", (status) => status === 0 && cachedDataVersionTag() === tag && writeLeanCache(script));
}
script.runInThisContext()(require, __dirname, IS_WORKER, readAhead);
