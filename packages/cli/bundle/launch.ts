// Runs the bundled program from V8's code cache. Compiling it would take longer than combining a small file.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** Both are set by the build. V8 itself checks only that the source has the same length. */
declare const PROGRAM_HASH: string;
declare const IS_WORKER: boolean;

const program = join(__dirname, "program.cjs");
const cache = join(__dirname, `${PROGRAM_HASH}-${process.version}-${process.platform}-${process.arch}.cache`);

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  const temporary = `${cache}.${process.pid}.cache`;
  try {
    // Making the cache is the costly part, so first see that there is a place for it.
    writeFileSync(temporary, "", { flag: "wx" });
  } catch {
    return;
  }
  try {
    writeFileSync(temporary, script.createCachedData());
    renameSync(temporary, cache);
  } catch {
    rmSync(temporary, { force: true });
  }
}

const cachedData = readCache();
// The bundle is ASCII, which is quickest to read as Latin-1.
const source = readFileSync(program, "latin1");
const script = new Script(`(function (require, __dirname, isWorker) {${source}\n})`, {
  filename: program,
  cachedData,
});
// The cache holds only functions that have run, so it is made after the command whose start matters most.
if (!IS_WORKER && (!cachedData || script.cachedDataRejected) && process.argv[2] === "opt") {
  // A run that changes V8's flags would write a cache that no later start accepts.
  const { cachedDataVersionTag } = process.getBuiltinModule("node:v8");
  const tag = cachedDataVersionTag();
  process.on("exit", (status) => status === 0 && cachedDataVersionTag() === tag && writeCache(script));
}
script.runInThisContext()(require, __dirname, IS_WORKER);
