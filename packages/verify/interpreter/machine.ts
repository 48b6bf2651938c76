import type { Body, Global, Module } from "@dagfold/ir";
import type { BoundsOf } from "./address.ts";
import { Budget, recordCells } from "./budget.ts";
import { Choices, type Choose, hash } from "./choices.ts";
import { formatAddress, Memory, type MemoryObject, type OtherMemory } from "./memory.ts";
import type { OperationContext } from "./operations.ts";
import { alignUp, type Shape } from "./shape.ts";
import { definedBits, type Lane, lanesOf, unsupported, type Value } from "./values.ts";

/** Something that the world outside sees: a call of an undefined function, or a volatile access. */
export interface Event {
  /** Like `@puts` or `volatile store`. */
  name: string;
  arguments: Value[];
  shapes: Shape[];
  /** The memory that a callee could read. */
  memory: MemoryObject[];
}

/** A call of a function that has no body. */
export interface ExternalCall {
  callee: string;
  arguments: Value[];
  result: Shape;
  flags: number;
  machine: Machine;
}

export interface Inputs {
  arguments: Value[];
  /** The objects that pointer arguments reach. A run changes copies of them. */
  memory?: MemoryObject[];
  otherMemory?: OtherMemory;
  /** The extent of `otherMemory` as `inbounds` sees it. By default it has no end. */
  otherBounds?: ReturnType<BoundsOf>;
  /** Globals that live in the given memory. The others get a place of their own, filled from their initializer. */
  globalAddresses?: ReadonlyMap<string, bigint>;
  /** Globals to place before the run, in this order. Any other is placed when it is first used. */
  globals?: readonly string[];
  /** By default such a call returns zero and leaves memory alone. */
  externalCall?: (call: ExternalCall) => Value;
}

/** Hears of each instruction before it runs, and may stop the run. */
export interface Watcher {
  instruction(node: number, operands: Value[], machine: Machine): void;
  phis(taken: [phi: number, incoming: number][]): void;
}

export interface RunOptions {
  /** By default every choice is 0. */
  choose?: Choose;
  /** The most instructions to run, which also bounds the work on large values and objects. The default is a million. */
  stepLimit?: number;
  /** False leaves `Event.memory` empty, which spares a copy of the memory at each call. */
  eventsHaveMemory?: boolean;
  /**
   * Lets each use of a result choose its own NaN bits and `nsz` sign. LLVM's folds assume as much: they bypass an
   * operation for one user and leave it for another.
   */
  floatsVary?: boolean;
  /** Gives a watcher for one run of the function. It does not hear of callees. */
  watch?: (body: Body) => Watcher;
}

const functionsStart = 0x0800_0000n;
const globalsStart = 0x1000_0000;
const stackStart = 0x7000_0000;
const largestObject = 2 ** 24;
/** Objects lie far apart, so that a small overrun hits no neighbour. */
const gap = 0x1000;

/** The state of one run, shared by all its calls. */
export class Machine implements OperationContext {
  readonly inputs: Inputs;
  readonly budget: Budget;
  readonly choices: Choices;
  readonly bigEndian: boolean;
  readonly memory: Memory;
  readonly events: Event[] = [];
  readonly globals = new Map<Global, bigint>();
  depth = 0;
  readonly #eventsHaveMemory: boolean;
  #stackTop = stackStart;
  #globalsTop = globalsStart;
  readonly #functions = new Map<bigint, Global>();
  readonly #stack = new Set<MemoryObject>();

  constructor(module: Module, inputs: Inputs, options: RunOptions) {
    const { choose, stepLimit = 1_000_000, floatsVary = false, eventsHaveMemory = true } = options;
    this.budget = new Budget(stepLimit);
    this.inputs = inputs;
    this.choices = new Choices(choose);
    this.choices.floatsVary = floatsVary;
    this.choices.budget = this.budget;
    this.bigEndian = module.layout?.bigEndian ?? false;
    this.memory = new Memory(inputs.memory ?? [], { other: inputs.otherMemory, budget: this.budget });
    this.#eventsHaveMemory = eventsHaveMemory;
  }

  readonly boundsOf: BoundsOf = (address) => {
    const object = this.memory.objectAt(address, 0);
    if (object) return [object.address, object.address + BigInt(object.bytes.length)];
    const bounds = this.inputs.otherBounds ?? [0n, 1n << 128n];
    return this.memory.other && address >= bounds[0] && address <= bounds[1] ? bounds : undefined;
  };

  /** `seesMemory` says whether the outside may read the memory at this point. */
  record(event: Omit<Event, "memory">, { seesMemory }: { seesMemory: boolean }): void {
    const visible = seesMemory && this.#eventsHaveMemory ? this.sharedObjects() : [];
    for (const { cells } of event.shapes) this.budget.hold(cells);
    for (const { bytes } of visible) this.budget.hold(recordCells + bytes.length);
    this.budget.hold(recordCells);
    this.events.push({ ...event, memory: visible.map((object) => ({ ...object, bytes: object.bytes.slice() })) });
  }

  allocateStack(size: number, alignment: number): MemoryObject {
    const object = this.#allocate(this.#stackTop, size, alignment);
    this.#stackTop = Number(object.address) + size + gap;
    this.#stack.add(object);
    return object;
  }

  allocateGlobal(global: Global, size: number, alignment: number): MemoryObject {
    const object = this.#allocate(this.#globalsTop, size, alignment);
    this.#globalsTop = Number(object.address) + size + gap;
    this.globals.set(global, object.address);
    return object;
  }

  /** A function's address depends on its name alone, so that it is the same in two modules. */
  placeFunction(global: Global): bigint {
    let address = functionsStart + BigInt(hash(global.name) >>> 12) * 64n;
    while ((this.#functions.get(address) ?? global) !== global) address += 64n;
    this.#functions.set(address, global);
    this.globals.set(global, address);
    return address;
  }

  functionAt(pointer: Lane): Global {
    const address = definedBits(pointer, "the callee", this.choices);
    return this.#functions.get(address) ?? unsupported(`a call of the address ${formatAddress(address)}`);
  }

  release(object: MemoryObject): void {
    this.#stack.delete(object);
    this.budget.release(recordCells + object.bytes.length);
    this.memory.objects.splice(this.memory.objects.lastIndexOf(object), 1);
  }

  /** Where a stack slot lies is unspecified, so a run that depends on it is one of many. */
  expose(value: Value, shape: Shape): void {
    if (this.#stackTop === stackStart || !(shape.isPointer || shape.bits === 0)) return;
    const isOnStack = (lane: Lane) =>
      typeof lane === "bigint" ? lane >= stackStart && lane < this.#stackTop : typeof lane !== "string";
    if (lanesOf(value).some(isOnStack)) this.choices.inexact = true;
  }

  /** The objects that outlive the run and can change. */
  sharedObjects(): MemoryObject[] {
    return this.memory.objects.filter((object) => !object.readOnly && !this.#stack.has(object));
  }

  #allocate(from: number, size: number, alignment: number): MemoryObject {
    if (size > largestObject) unsupported(`an object of ${size} bytes`);
    this.budget.hold(recordCells + size);
    // An odd multiple, so that an access which claims more alignment is caught.
    const object = { address: BigInt(alignUp(from, 2 * alignment) + alignment), bytes: new Array<Lane>(size) };
    this.memory.objects.push(object);
    return object;
  }
}
