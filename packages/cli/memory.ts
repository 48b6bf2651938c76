import { readFileSync } from "node:fs";

/** V8, Node and the core each have their own words for it, and no class. */
export function isOutOfMemory(error: unknown): boolean {
  return (
    error instanceof Error &&
    /out of memory|not enough memory|allocation failed|(could not|failed to) allocate/i.test(error.message)
  );
}

/** Whether `ulimit -v` is set. Only Linux enforces it. */
export function isAddressSpaceLimited(): boolean {
  try {
    return /^Max address space +\d/m.test(readFileSync("/proc/self/limits", "utf8"));
  } catch {
    return false;
  }
}

export function describeShortage(): string {
  if (!isAddressSpaceLimited()) return "out of memory\nFree some memory, use fewer --jobs, or split the module.";
  return [
    "out of memory",
    "The address space is limited, and Node reserves 10 GB of it for each WebAssembly instance.",
    "Raise 'ulimit -v', or set NODE_OPTIONS=--disable-wasm-trap-handler to reserve less.",
  ].join("\n");
}
