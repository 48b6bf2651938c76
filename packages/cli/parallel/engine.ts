const largeInputBytes = 4 * 1024 * 1024;

/**
 * The hot loops are WASM. Optimising the JavaScript around them as eagerly as V8 would takes longer than it saves, once
 * in every thread. Flags hold for the whole process and make V8 refuse its code caches, so threads should have started.
 */
export function tuneEngineFor(source: Uint8Array): void {
  if (source.length < largeInputBytes) return;
  const budget = process.versions.v8.startsWith("11.") ? " --interrupt-budget=500000" : "";
  process.getBuiltinModule("node:v8").setFlagsFromString(`--no-turbo-inlining${budget}`);
}
