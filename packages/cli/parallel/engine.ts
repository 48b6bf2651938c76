const largeInputBytes = 4 * 1024 * 1024;

/** A flag of V8 11, in Node 20. Later releases have a quicker tier for code that is only warm. */
const node20Flags = "--interrupt-budget=500000";

/**
 * The hot loops are WASM. Optimising the code around them as eagerly as V8 would takes longer than it saves.
 * Flags hold for the whole process and make V8 refuse its code caches, so threads should have started. Other threads
 * may be compiling, so these only say what to compile: V8 crashes if a flag that says how changes in mid-job.
 */
export function tuneEngineFor(inputBytes: number): void {
  if (inputBytes < largeInputBytes) return;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.v8.startsWith("11.")) setFlagsFromString(node20Flags);
}
