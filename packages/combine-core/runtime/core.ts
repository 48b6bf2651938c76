// One instance of the WASM core, which has the reader and the printer in it.
import {
  type Address,
  type Body,
  currentBody,
  Engine,
  loadBody,
  type Module,
  moveModule,
  type ParseOptions,
} from "@dagfold/ir";
import type { CoreExports } from "./exports.ts";

/** What assembly/host.ts declares. The addresses are those of lists. */
export interface Host {
  chooseTarget(global: number): number;
  mayFire(variant: number, types: Address): boolean;
  warnOfFuel(lastRewrites: Address): void;
  loopImproved(before: number, after: number, loopMetadata: number, location: number): void;
  now(): number;
  beforeFunction(): void;
  afterFunction(): void;
  nearMiss(miss: number, subject: number, amount: number, slots: Address): void;
  beforeRewrite(removed: Address): void;
  afterRewrite(id: number, root: number, replacement: number, added: Address): void;
}

export class Core extends Engine<CoreExports> {
  /** The typed view on the module that is here, if there is one. */
  private module: Module | undefined;

  /** A core that runs no pass never calls its host. */
  constructor(binary: WebAssembly.Module, host: Host = new Proxy({} as Host, { get: () => neverCalled })) {
    super(binary, { host: host as unknown as WebAssembly.ModuleImports });
  }

  override readModule(options?: ParseOptions): void {
    this.module = undefined;
    this.exports.resetModule();
    super.readModule(options);
  }

  /** Takes a parsed module in, or catches up with the types that it has got elsewhere. */
  enter(module: Module): void {
    moveModule(module, this);
    this.module = module;
  }

  /** Copies a function in. Its nodes keep their numbers. */
  load(body: Body): void {
    this.enter(body.module);
    loadBody(body, this);
    this.exports.findEdges();
    this.exports.findDominators();
  }

  /** The current function as it is now. It is a view, and valid until the next call into the core. */
  body(): Body {
    if (!this.module) throw new Error("no function is loaded");
    return currentBody(this.module, this);
  }

  /** Runs a user's code, which may give the module new types. */
  callOut<Result>(action: () => Result): Result {
    const result = action();
    this.catchUp();
    return result;
  }

  /** Comes between any use of the typed view and the next call that can make types, or the two would number them apart. */
  catchUp(): void {
    if (this.module) this.enter(this.module);
  }

  write(address: Address, words: Int32Array): void {
    this.words.set(words, address >>> 2);
  }
}

function neverCalled(): never {
  throw new Error("this core has no host");
}
