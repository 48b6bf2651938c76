// Optimising the WASM takes V8 a quarter of a second in each run, so its machine code is kept beside the command.
import { existsSync, statSync, writeFileSync } from "node:fs";
import { distPath, leastBytesForCaches, readDistFile } from "./dist_files.ts";
import { deserialize } from "./natives.ts";

/** Set by the build. V8 does not check that the code belongs to the binary. */
declare const BINARIES_HASH: string;

/** Keeps many runs at once, or a V8 that cannot save code, from starting a compiler each. */
const millisecondsBetweenAttempts = 60 * 60 * 1000;

export const binaryNames = ["core.wasm", "reader.wasm", "printer.wasm"];

/** While a module is alive, V8 gives its code to any other with the same binary, in any thread. */
let modules: (WebAssembly.Module | undefined)[] | undefined;

/** The tag stands for V8's version, its flags and the processor's features. */
export function cacheName(name: string): string {
  return `${BINARIES_HASH}-${process.getBuiltinModule("node:v8").cachedDataVersionTag()}-${name}.cache`;
}

export function hasNativeCode(): boolean {
  return modules?.every(Boolean) ?? false;
}

/** Call it before V8's flags are changed. Where there is no code yet, another process compiles it once this one is done. */
export function loadNativeCode(inputBytes: number): void {
  if (modules || inputBytes < leastBytesForCaches) return;
  modules = binaryNames.map((name) =>
    existsSync(distPath(cacheName(name))) ? deserialize(readDistFile(cacheName(name)), readDistFile(name)) : undefined,
  );
  const mark = distPath(cacheName("attempt"));
  if (!hasNativeCode()) process.on("exit", () => compileInBackground(mark));
}

function compileInBackground(mark: string): void {
  try {
    if (Date.now() - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? 0) < millisecondsBetweenAttempts) return;
    writeFileSync(mark, "");
    const { spawn } = process.getBuiltinModule("node:child_process");
    spawn(process.execPath, [distPath("write_caches.cjs")], { detached: true, stdio: "ignore", windowsHide: true });
  } catch {
    // In a read-only folder, the command is only slower.
  }
}
