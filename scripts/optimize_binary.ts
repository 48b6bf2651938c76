/**
 * Functions of up to this many operations are inlined, which Node's V8 does not do for WASM. It compiles a function on
 * its first call and again when it is hot, so much rare code must not ride along with its caller.
 */
const inlineSizes = { any: 16, withOneCaller: 30, withoutCallsOrLoops: 45 };

/**
 * Optimises a finished binary. asc's own `-O` must not be used: on the module that asc hands it in memory, Binaryen
 * turns the zero extension of a loaded `i32` into a sign extension.
 */
export async function optimizeBinary(binary: Uint8Array, { keepNames }: { keepNames: boolean }): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  const features = BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | SIMD128;
  const module = binaryen.readBinary(binary);
  module.setFeatures(features);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(inlineSizes.any);
  binaryen.setOneCallerInlineMaxSize(inlineSizes.withOneCaller);
  binaryen.setFlexibleInlineMaxSize(inlineSizes.withoutCallsOrLoops);
  // A field's offset becomes part of its load or store. `compileAssembly` leaves the first KiB empty.
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(keepNames);
  // Without this, the loads in the conditions of removed assertions would stay.
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  // The functions of one source file are alike, and gzip better side by side.
  module.runPasses(["reorder-functions-by-name"]);
  const optimized = module.emitBinary();
  module.dispose();
  return optimized;
}
