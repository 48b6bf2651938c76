const largeInputBytes = 4 * 1024 * 1024;

/** Flags of V8 11, in Node 20. Later releases have a quicker tier for code that is only warm. */
const node20Flags = [
  "--interrupt-budget=500000",
  // Little code gets hot, so it should leave the interpreter early.
  "--interrupt-budget-for-feedback-allocation=200",
  "--baseline-batch-compilation-threshold=512",
  // V8 counts WASM memory as it grows, and would search a small heap for garbage each time.
  "--heap-growing-percent=1000",
].join(" ");

let isTuned = false;

/**
 * The hot loops are WASM. Optimising the code around them as eagerly as V8 would takes longer than it saves.
 * Flags hold for the whole process. Other threads may be compiling, so these only say what to do and when: V8
 * crashes if a flag that says how changes in mid-job.
 */
export function tuneEngineFor(inputBytes: number): void {
  if (isTuned || inputBytes < largeInputBytes) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.v8.startsWith("11.")) setFlagsFromString(node20Flags);
}
