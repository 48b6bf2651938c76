const largeInputBytes = 4 * 1024 * 1024;

/** Flags of V8 11, in Node 20. Later releases lack some, and have a quicker tier for code that is only warm. */
const node20Flags = "--interrupt-budget=500000 --no-wasm-loop-unrolling --no-wasm-loop-peeling";

/**
 * The hot loops are WASM. Optimising the JavaScript around them as eagerly as V8 would takes longer than it saves, once
 * in every thread. Flags hold for the whole process and make V8 refuse its code caches, so threads should have started.
 */
export function tuneEngineFor(source: Uint8Array): void {
  if (source.length < largeInputBytes) return;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.v8.startsWith("11.")) setFlagsFromString(node20Flags);
}
