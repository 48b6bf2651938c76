// Instances of this package's own binary. Each reserves gigabytes of address space, so small modules share a few.
import { binaryBytes } from "./binary.ts";
import { Engine } from "./engine.ts";

/** Indexing a smaller module again takes well under a millisecond. */
const LEAST_OWN_BYTES = 1 << 18;
const SHARED_ENGINES = 4;

let binary: WebAssembly.Module | undefined;
/** The one that was used last comes last. */
const shared: Engine[] = [];

function newEngine(): Engine {
  binary ??= new WebAssembly.Module(binaryBytes());
  return new Engine(binary);
}

/** An instance for a module. A large one gets its own, whose memory goes when the module does. */
export function vacantEngine(sourceBytes: number): Engine {
  if (sourceBytes >= LEAST_OWN_BYTES) return newEngine();
  const engine = shared.length < SHARED_ENGINES ? newEngine() : (shared.shift() as Engine);
  shared.push(engine);
  return engine;
}

/** Puts off the time when a shared instance is handed to another module. */
export function noteUse(engine: Engine): void {
  const position = shared.lastIndexOf(engine);
  if (position >= 0 && position < shared.length - 1) shared.push(...shared.splice(position, 1));
}
