// Compiling the bundled program would take longer than combining a small file, so V8's bytecode is kept beside it.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { distPath } from "./dist_files.ts";

/** Set by the build. V8 itself checks only that the source has the same length. */
declare const PROGRAM_HASH: string;

/** Holds the functions that one small run has used, and is the quicker to load. */
export function leanCachePath(): string {
  return distPath(`${PROGRAM_HASH}-${process.version}-${process.platform}-${process.arch}.cache`);
}

/** Holds every function. The tag stands for V8's version and its flags at this moment. */
export function fullCachePath(): string {
  return distPath(`${PROGRAM_HASH}-${process.getBuiltinModule("node:v8").cachedDataVersionTag()}-program.cache`);
}

export function compileProgram(cachedData?: Buffer): Script {
  const filename = distPath("program.cjs");
  // The bundle is ASCII, which is quickest to read as Latin-1.
  const source = readFileSync(filename, "latin1");
  return new Script(`(function (require, __dirname, isWorker, readAhead) {${source}\n})`, { filename, cachedData });
}
