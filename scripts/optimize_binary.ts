import { threadBranches } from "./thread_branches.ts";

const PAGES_PER_MEGABYTE = 16;

export interface Tuning {
  keepNames?: boolean;
  /** For a binary that may be larger, and has few instances. Its branches are threaded, and it starts with this much memory. */
  forSpeed?: { megabytes: number };
  /** Functions of up to this many operations are inlined into all their callers. Node's V8 does not inline WASM. */
  inlineSize: number;
  /**
   * The same for functions with one caller, or -1 for all. V8 compiles a function when it runs, and again when it is hot, so rare code
   * should not ride along in a hot function.
   */
  soleCallerInlineSize: number;
}

/**
 * Optimises a finished binary. asc's own `-O` must not be used: on the module that asc hands it in memory, Binaryen
 * turns the zero extension of a loaded `i32` into a sign extension.
 */
export async function optimizeBinary(
  binary: Uint8Array,
  { keepNames = false, forSpeed, inlineSize, soleCallerInlineSize }: Tuning,
): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  const features = BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128;
  let module = binaryen.readBinary(binary);
  module.setFeatures(features);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(inlineSize);
  binaryen.setOneCallerInlineMaxSize(soleCallerInlineSize);
  binaryen.setDebugInfo(keepNames);
  // Without this, the loads in the conditions of removed assertions would stay.
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  if (forSpeed) {
    // V8 counts growth twice towards its next garbage collection. Pages that are never written cost nothing.
    const pages = forSpeed.megabytes * PAGES_PER_MEGABYTE;
    const text = threadBranches(module.emitText()).replace(/\(memory \$0 \d+\)/, () => `(memory $0 ${pages})`);
    module.dispose();
    module = binaryen.parseText(text);
    module.setFeatures(features);
    module.runPasses(["remove-unused-brs", "remove-unused-names", "merge-blocks", "vacuum"]);
  }
  const optimized = module.emitBinary();
  module.dispose();
  return optimized;
}
