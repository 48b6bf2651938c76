import {
  type Body,
  type FunctionDefinition,
  formatInstruction,
  type Global,
  isInstructionOp,
  isMaskedOp,
  isPureOp,
  isTerminatorOp,
  NodeField,
  Op,
  opName,
  Trait,
} from "@dagfold/ir";
import { compileAccess } from "./accesses.ts";
import { compileAtomic } from "./atomics.ts";
import { callUndefinedFunction } from "./calls.ts";
import { type Event, type Inputs, Machine, type RunOptions, type Watcher } from "./machine.ts";
import { type MemoryObject, toBytes } from "./memory.ts";
import { compileOperation, fastMathCall, fastMathResult, type Operation, type OperationSpec } from "./operations.ts";
import { declaredPromises, keepingPromises, type PromiseCheck, promiseCheck, sitePromises } from "./promises.ts";
import { buildValue, type Shape, shapeOf } from "./shape.ts";
import { definedBits, type Lane, lanesOf, Stop, undefinedBehavior, unsupported, type Value } from "./values.ts";

/** How a run ended. */
export type Outcome = (
  | {
      kind: "returned";
      value: Value;
      shape: Shape;
      /** The writable objects that outlive the run. */
      memory: MemoryObject[];
      otherWrites: ReadonlyMap<bigint, Lane>;
    }
  | { kind: Stop["kind"]; reason: string; instruction: string; functionName: string }
) & {
  events: Event[];
  /** The run took one of several behaviours that its choices do not list. */
  inexact: boolean;
};

interface Frame {
  machine: Machine;
  values: (Value | undefined)[];
  slots: MemoryObject[];
  /** What its large values take of the budget. */
  cells: number;
  watcher?: Watcher;
}

type Step = (frame: Frame) => Value;

const deepestCall = 400;
/** A frame's smaller values are bounded by the size of the text. */
const smallValueCells = 256;

/** Runs one function. Instructions are prepared when first reached, so running it again is cheap. */
export class Interpreter {
  readonly body: Body;
  readonly #arguments: number[];
  readonly #steps: (Step | undefined)[] = [];
  /** The constants that are the same in every run. */
  readonly #constants: (Value | undefined)[];
  readonly #callees: Map<FunctionDefinition, Interpreter>;
  #checks: { parameters: (PromiseCheck | undefined)[]; result: PromiseCheck | undefined } | undefined;

  /** `callees` holds the functions that are already prepared. */
  constructor(body: Body, callees = new Map<FunctionDefinition, Interpreter>()) {
    this.body = body;
    this.#arguments = body.arguments();
    this.#constants = new Array(body.nodeCount).fill(undefined);
    this.#callees = callees;
  }

  parameterShapes(): Shape[] {
    return this.#arguments.map((node) => this.#shape(node));
  }

  /** The global variables and aliases that the function names. */
  globalNames(): string[] {
    const { body } = this;
    const names: string[] = [];
    for (let node = 1; node < body.nodeCount; node++) {
      if (body.op(node) === Op.Global && body.global(node).kind !== "function") names.push(body.name(node));
    }
    return names;
  }

  run(inputs: Inputs, options: RunOptions = {}): Outcome {
    const { module, definition } = this.body;
    if (inputs.arguments.length !== this.#arguments.length) {
      throw new RangeError(`@${definition.name} takes ${this.#arguments.length} arguments`);
    }
    const machine = new Machine(module, inputs, options);
    const { events, choices } = machine;
    try {
      for (const name of inputs.globals ?? []) {
        const global = module.globalNamed(name);
        if (global) this.#addressOf(global, machine);
      }
      const value = this.#call(inputs.arguments, machine, options.watch?.(this.body));
      const shape = shapeOf(module.types, definition.returnType);
      machine.expose(value, shape);
      const { otherWrites } = machine.memory;
      const memory = machine.sharedObjects();
      return { kind: "returned", value, shape, memory, otherWrites, events, inexact: choices.inexact };
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      return { ...stop, events, inexact: choices.inexact };
    }
  }

  #shape(node: number): Shape {
    return shapeOf(this.body.module.types, this.body.type(node));
  }

  #signatureChecks() {
    const { module, definition } = this.body;
    const { parameters, result } = module.functionAttributes(definition.global);
    return {
      parameters: this.#arguments.map((node, index) =>
        promiseCheck(parameters[index] ?? [], this.#shape(node), `the argument %${this.body.name(node)}`),
      ),
      result: promiseCheck(result, shapeOf(module.types, definition.returnType), "the result"),
    };
  }

  #call(values: Value[], machine: Machine, watcher?: Watcher): Value {
    const { body } = this;
    const { choices, budget } = machine;
    const frame: Frame = { machine, values: this.#constants.slice(), slots: [], cells: 0, watcher };
    let node = 0;
    try {
      if (++machine.depth > deepestCall) throw new Stop("step-limit", `calls are nested over ${deepestCall} deep`);
      budget.work(body.nodeCount);
      this.#checks ??= this.#signatureChecks();
      for (const [index, argument] of this.#arguments.entries()) {
        frame.values[argument] = this.#checks.parameters[index]?.(values[index], machine) ?? values[index];
      }
      for (node = body.field(body.entry, NodeField.Next); body.op(node) !== Op.Ret; ) {
        budget.step();
        choices.node = node;
        const op = body.op(node);
        if (!isTerminatorOp(op) || op === Op.Invoke) frame.values[node] = this.#step(node)(frame);
        node = isTerminatorOp(op) ? this.#jump(node, frame) : body.field(node, NodeField.Next);
      }
      const result = body.field(node, NodeField.OperandCount) > 0 ? this.#read(body.operand(node, 0), frame) : [];
      watcher?.instruction(node, [result], machine);
      for (const slot of frame.slots) machine.release(slot);
      budget.release(frame.cells);
      machine.depth--;
      return this.#checks.result?.(result, machine) ?? result;
    } catch (stop) {
      if (stop instanceof Stop && !stop.functionName) {
        stop.functionName = body.definition.name;
        stop.instruction = node ? formatInstruction(body, node).trim() : "";
      }
      throw stop;
    }
  }

  /** Takes the terminator's edge, sets the phis of its successor all at once, and gives the next instruction. */
  #jump(terminator: number, frame: Frame): number {
    const { body } = this;
    const from = body.field(terminator, NodeField.Block);
    const taken: [phi: number, incoming: number][] = [];
    let node = body.field(this.#successor(terminator, frame), NodeField.Next);
    for (; body.op(node) === Op.Phi; node = body.field(node, NodeField.Next)) {
      const operands = body.operandsOf(node);
      frame.machine.budget.work(operands.length + (body.flags(node) ? this.#shape(node).work : 0));
      taken.push([node, operands[operands.indexOf(from) - 1]]);
    }
    frame.watcher?.phis(taken);
    const values = taken.map(([, incoming]) => this.#read(incoming, frame));
    for (const [index, [phi]] of taken.entries()) {
      const value = values[index];
      frame.values[phi] = body.flags(phi) ? fastMathResult(this.#spec(phi, []))(value, frame.machine.choices) : value;
    }
    return node;
  }

  #successor(terminator: number, frame: Frame): number {
    const op = this.body.op(terminator);
    const operands = this.body.operandsOf(terminator);
    frame.machine.budget.work(operands.length);
    if (op === Op.Unreachable) undefinedBehavior("unreachable is reached");
    if (op === Op.Invoke) return operands[operands.length - 2];
    if (op !== Op.Br && op !== Op.Switch) unsupported(opName(op));
    if (operands.length === 1) return operands[0];
    const condition = definedBits(this.#read(operands[0], frame) as Lane, "the condition", frame.machine.choices);
    if (op === Op.Br) return operands[condition ? 1 : 2];
    for (let index = 2; index < operands.length; index += 2) {
      if (this.#read(operands[index], frame) === condition) return operands[index + 1];
    }
    return operands[1];
  }

  #read(node: number, frame: Frame): Value {
    return frame.values[node] ?? this.#constant(node, frame);
  }

  #constant(node: number, frame: Frame): Value {
    const { body } = this;
    const op = body.op(node);
    if (op === Op.Global) return this.#addressOf(body.global(node), frame.machine);
    if (op === Op.Vector || op === Op.Aggregate) return body.operandsOf(node).map((part) => this.#read(part, frame));
    if (isInstructionOp(op)) return this.#step(node)(frame);
    if (op === Op.Expression) {
      // An intrinsic that is called with no declaration has no address.
      if (body.name(node).startsWith("llvm.")) return "poison";
      const computed = body.field(node, NodeField.B);
      return computed ? this.#read(computed, frame) : unsupported("this constant");
    }
    const bits = op === Op.Int || op === Op.Float ? body.bits(node) : 0n;
    frame.machine.budget.hold(this.#shape(node).cells);
    const value = buildValue(this.#shape(node), () => (op === Op.Undef ? "undef" : op === Op.Poison ? "poison" : bits));
    this.#constants[node] = value;
    frame.values[node] = value;
    return value;
  }

  #addressOf(global: Global, machine: Machine): bigint {
    const known = machine.inputs.globalAddresses?.get(global.name) ?? machine.globals.get(global);
    if (known !== undefined) return known;
    const { module } = this.body;
    if (global.kind === "function") return machine.placeFunction(global);
    const initializer = module.initializer(global);
    const initialValue = () =>
      initializer &&
      new Interpreter(initializer.body).#constant(initializer.value, { machine, values: [], slots: [], cells: 0 });
    if (global.kind !== "variable") return global.kind === "alias" ? (initialValue() as bigint) : unsupported("ifunc");
    const shape = shapeOf(module.types, global.valueType);
    const object = machine.allocateGlobal(global, shape.size, global.alignment || shape.alignment);
    if (!initializer || initializer.body.op(initializer.value) === Op.Zero) object.bytes.fill(0n);
    else
      for (const [index, byte] of toBytes(initialValue() as Value, shape, machine).entries())
        object.bytes[index] = byte;
    object.readOnly = global.isConstant;
    return object.address;
  }

  #spec(node: number, operands: number[]): OperationSpec {
    const { body } = this;
    const op = body.op(node);
    const first = body.field(node, NodeField.A);
    return {
      op,
      flags: body.flags(node),
      predicate: first,
      operands: operands.map((operand) => this.#shape(operand)),
      result: this.#shape(node),
      element: op === Op.GetElementPtr || op === Op.Alloca ? shapeOf(body.module.types, first) : undefined,
    };
  }

  #step(node: number): Step {
    this.#steps[node] ??= this.#compile(node);
    return this.#steps[node];
  }

  #compile(node: number): Step {
    const { body } = this;
    const isCall = body.op(node) === Op.Call || body.op(node) === Op.Invoke;
    const operands = body.operandsOf(node).slice(0, isCall ? 1 + body.field(node, NodeField.A) : undefined);
    const spec = this.#spec(node, operands);
    const readOperands = (frame: Frame) => operands.map((operand) => this.#read(operand, frame));
    if (spec.op === Op.Alloca) {
      const { size, alignment } = spec.element as Shape;
      return (frame) => {
        const count = definedBits((readOperands(frame)[0] as Lane) ?? 1n, "the count", frame.machine.choices);
        const slot = frame.machine.allocateStack(size * Number(count), body.field(node, NodeField.B) || alignment);
        frame.slots.push(slot);
        return slot.address;
      };
    }
    const operation = isCall
      ? this.#compileCall(node, spec)
      : keepingPromises(this.#compileOperation(node, spec), sitePromises(body, node), spec);
    const work =
      [spec.result, ...spec.operands].reduce((most, shape) => Math.max(most, shape.work), 0) + operands.length;
    const { cells } = spec.result;
    return (frame) => {
      frame.machine.budget.work(work);
      if (cells > smallValueCells && frame.values[node] === undefined) {
        frame.machine.budget.hold(cells);
        frame.cells += cells;
      }
      const values = readOperands(frame);
      frame.watcher?.instruction(node, values, frame.machine);
      return operation(values, frame.machine);
    };
  }

  #compileOperation(node: number, spec: OperationSpec): Operation<Machine> {
    const { op, operands: shapes, result } = spec;
    if (op === Op.Fence) return () => [];
    if (op === Op.Assume) {
      return ([condition], { choices }) =>
        definedBits(condition as Lane, "the assumption", choices) ? [] : undefinedBehavior("the assumption is false");
    }
    if (op === Op.Load || op === Op.Store || isMaskedOp(op)) {
      const access = compileAccess(spec, this.body.field(node, NodeField.B));
      const finish = fastMathResult(spec);
      return (values, machine) => finish(access(values, machine), machine.choices);
    }
    if (op === Op.AtomicRmw || op === Op.CmpXchg) {
      const { body } = this;
      return compileAtomic(spec, { text: formatInstruction(body, node), alignment: body.field(node, NodeField.B) });
    }
    if (!isPureOp(op)) unsupported(opName(op));
    const operation = compileOperation(spec);
    const readsAddress = shapes[0].isPointer && (op === Op.ICmp || op === Op.PtrToInt || op === Op.PtrToAddr);
    const mayFlush = this.body.traits & Trait.FlushesDenormals && (shapes[0].float || result.float);
    if (!readsAddress && !mayFlush && op !== Op.PtrMask) return operation;
    return (values, machine) => {
      const value = operation(values, machine);
      for (const [index, shape] of [...shapes, result].entries()) {
        const seen = values[index] ?? value;
        const isDenormal = (lane: Lane) => typeof lane !== "bigint" || shape.float?.isDenormal(lane);
        if (!mayFlush) machine.expose(seen, shape);
        else if (lanesOf(seen).some(isDenormal)) machine.choices.inexact = true;
      }
      return value;
    };
  }

  #compileCall(node: number, spec: OperationSpec): Operation<Machine> {
    const { body } = this;
    const site = sitePromises(body, node);
    if (site.parameters.flat().some((attribute) => /^(byval|inalloca|preallocated)/.test(attribute))) {
      unsupported("passing memory by value");
    }
    const signature = { ...spec, operands: spec.operands.slice(1) };
    const finish = fastMathCall(signature);
    const callee = body.operand(node, 0);
    const op = body.op(callee);
    const isDirect = op === Op.Global ? body.global(callee).kind === "function" : op === Op.Expression;
    const directName = isDirect ? body.name(callee) : "";
    const calls = new Map<string, Operation<Machine>>();
    return ([pointer, ...given], machine) => {
      const name = directName || machine.functionAt(pointer as Lane).name;
      let call = calls.get(name);
      if (!call) {
        const enter = this.#compileCallee(name, signature);
        call = keepingPromises((values, state) => finish(enter(values, state), values, state.choices), site, signature);
        calls.set(name, call);
      }
      return call(given, machine);
    };
  }

  /** The operands of `signature` are the arguments. */
  #compileCallee(name: string, signature: OperationSpec): Operation<Machine> {
    const { module } = this.body;
    const definition = module.functions.find((candidate) => candidate.name === name);
    if (!definition) {
      const declared = declaredPromises(this.body, module.globalNamed(name));
      const returned = declared.parameters.findIndex((attributes) => attributes.includes("returned"));
      const call: Operation<Machine> = (values, machine) => {
        const result = callUndefinedFunction(name, values, signature, machine);
        return signature.operands[returned] === signature.result ? values[returned] : result;
      };
      return keepingPromises(call, declared, signature);
    }
    const interpreter = this.#callees.get(definition) ?? new Interpreter(module.parseBody(definition), this.#callees);
    this.#callees.set(definition, interpreter);
    const fits = interpreter.parameterShapes().every((shape, index) => shape === signature.operands[index]);
    if (!fits || shapeOf(module.types, definition.returnType) !== signature.result) {
      unsupported(`a call of @${name} with another type`);
    }
    return (values, machine) => interpreter.#call(values, machine);
  }
}
