// Reads a function's arguments from text, as `dagfold run` takes them.

import { TypeKind } from "@dagfold/ir";
import { Choices } from "./choices.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Inputs } from "./machine.ts";
import { fromBytes, type MemoryObject, toBytes } from "./memory.ts";
import { buildValue, floatShapes, integerShape, isScalar, partOf, type Shape } from "./shape.ts";
import { type Lane, Stop, type Value } from "./values.ts";

/** An argument that cannot be read, or that does not fit its parameter. */
export class InputError extends Error {}

/** The memory that a pointer argument was given. */
export interface Buffer {
  /** The position of the argument. */
  argument: number;
  address: bigint;
  /** An array of the elements that were written. */
  shape: Shape;
}

export interface ParsedInputs extends Inputs {
  memory: MemoryObject[];
  buffers: Buffer[];
}

const firstBuffer = 0x4000_0000n;
const bufferSpacing = 0x200_0000n;
const largestBuffer = 2 ** 24;
const brackets: Partial<Record<TypeKind, string>> = {
  [TypeKind.Vector]: "<>",
  [TypeKind.Array]: "[]",
  [TypeKind.Struct]: "{}",
};

function parseFloatBits(token: string, { float, bits, text }: Shape): bigint {
  const raw = /^(?:nan\()?(0x[\da-f]+)\)?$/i.exec(token);
  if (raw && BigInt(raw[1]) < 1n << BigInt(bits)) return BigInt(raw[1]);
  if (!float || !/^([+-]?(inf|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)|nan)$/i.test(token)) {
    throw new InputError(`expected a ${text}, found '${token}'`);
  }
  return float.fromNumber(Number(token.toLowerCase().replace("inf", "Infinity")));
}

function parseIntegerBits(token: string, { bits, text, isPointer }: Shape): bigint {
  if (isPointer && token === "null") return 0n;
  if (bits === 1 && (token === "true" || token === "false")) return token === "true" ? 1n : 0n;
  if (!/^[+-]?(\d+|0x[\da-f]+)$/i.test(token)) {
    const wanted = isPointer ? "null, an address or a buffer such as i32[1,2,3]" : `an ${text}`;
    throw new InputError(`expected ${wanted}, found '${token}'`);
  }
  const value = BigInt(token.replace(/^[+-]/, "")) * (token.startsWith("-") ? -1n : 1n);
  if (value < -(1n << BigInt(bits - 1)) || value >= 1n << BigInt(bits)) {
    throw new InputError(`${token} does not fit in ${text}`);
  }
  return BigInt.asUintN(bits, value);
}

class ArgumentReader {
  readonly #tokens: string[];
  readonly #inputs: ParsedInputs;
  readonly #bigEndian: boolean;

  constructor(text: string, inputs: ParsedInputs, bigEndian: boolean) {
    this.#tokens = text.match(/[<>[\]{},*]|[^\s<>[\]{},*]+/g) ?? [];
    this.#inputs = inputs;
    this.#bigEndian = bigEndian;
  }

  readAll(shape: Shape): Value {
    const value = this.#value(shape);
    if (this.#tokens.length > 0) throw new InputError(`unexpected '${this.#tokens[0]}'`);
    return value;
  }

  #take(token: string): boolean {
    return this.#tokens[0] === token && this.#tokens.shift() !== undefined;
  }

  #next(): string {
    const token = this.#tokens.shift();
    if (token === undefined) throw new InputError("a value is missing");
    return token;
  }

  #value(shape: Shape): Value {
    if (shape.kind === TypeKind.Pointer && this.#tokens[1] === "[") return this.#buffer(shape);
    // As in LLVM's text, a scalar may follow its type.
    if (isScalar(shape)) this.#take(shape.text);
    const token = this.#next();
    if (token === "poison" || token === "undef") return buildValue(shape, () => token);
    if (token === "zeroinitializer") return buildValue(shape, () => 0n);
    const [open, close] = brackets[shape.kind] ?? "";
    if (token === open) {
      const parts = this.#list(close, (index) => partOf(shape, Math.min(index, shape.count - 1)));
      if (parts.length !== shape.count) throw new InputError(`${shape.text} needs ${shape.count} values`);
      return parts;
    }
    if (!isScalar(shape) && shape.kind !== TypeKind.Vector) {
      throw new InputError(`expected ${shape.text}, found '${token}'`);
    }
    const isFloat = (lane: Shape) => lane.kind !== TypeKind.Integer && !lane.isPointer;
    return buildValue(shape, (lane) => (isFloat(lane) ? parseFloatBits(token, lane) : parseIntegerBits(token, lane)));
  }

  /** `VALUE * N` stands for N values. */
  #list(close: string, shapeAt: (index: number) => Shape): Value[] {
    const values: Value[] = [];
    while (!this.#take(close)) {
      if (values.length > 0 && !this.#take(",")) throw new InputError(`expected ',' or '${close}'`);
      const shape = shapeAt(values.length);
      const value = this.#value(shape);
      const count = this.#take("*") ? this.#next() : "1";
      if (!/^[1-9]\d*$/.test(count) || (values.length + Number(count)) * shape.size > largestBuffer) {
        throw new InputError(`expected a count that keeps the buffer within 16 MiB, found '${count}'`);
      }
      for (let copy = 0; copy < Number(count); copy++) {
        if (shapeAt(values.length) !== shape) throw new InputError("repeated members must have one type");
        values.push(value);
      }
    }
    return values;
  }

  #buffer(pointer: Shape): Lane {
    const name = this.#next();
    const element = /^i[1-9]\d{0,3}$/.test(name)
      ? integerShape(Number(name.slice(1)))
      : [...floatShapes, { ...pointer, text: "ptr" }].find(({ text }) => text === name);
    if (!element) throw new InputError(`'${name}' is no element type: use an integer type, a float type or ptr`);
    this.#take("[");
    const values = this.#list("]", () => element);
    const count = values.length;
    const text = `[${count} x ${name}]`;
    const shape = { ...element, kind: TypeKind.Array, text, count, parts: [element], size: count * element.size };
    const { memory, buffers, arguments: earlier } = this.#inputs;
    const address = firstBuffer + BigInt(memory.length) * bufferSpacing;
    memory.push({ address, bytes: toBytes(values, shape, { bigEndian: this.#bigEndian, choices: new Choices() }) });
    buffers.push({ argument: earlier.length, address, shape });
    return address;
  }
}

function parameterShapes(interpreter: Interpreter): Shape[] {
  try {
    return interpreter.parameterShapes();
  } catch (stop) {
    throw stop instanceof Stop ? new InputError(`no argument can be given: ${stop.reason}`) : stop;
  }
}

/**
 * Reads one text for each parameter: a number, `true`, `null`, `poison`, `undef`, `<1, 2>`, `[1, 2]` or `{1, 2}`.
 * A pointer can be given a buffer of its own, such as `i32[1, 2, 0 * 14]`.
 */
export function parseInputs(interpreter: Interpreter, texts: readonly string[]): ParsedInputs {
  const { module, definition } = interpreter.body;
  const shapes = parameterShapes(interpreter);
  if (texts.length !== shapes.length) {
    const wanted = shapes.length === 1 ? "1 argument" : `${shapes.length} arguments`;
    const signature = `@${definition.name}(${shapes.map(({ text }) => text).join(", ")})`;
    throw new InputError(`${signature} takes ${wanted}, not ${texts.length}`);
  }
  const inputs: ParsedInputs = { arguments: [], memory: [], buffers: [] };
  for (const [index, text] of texts.entries()) {
    try {
      inputs.arguments.push(new ArgumentReader(text, inputs, module.layout?.bigEndian ?? false).readAll(shapes[index]));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`argument ${index + 1}: ${error.message}`) : error;
    }
  }
  return inputs;
}

/** The elements of a buffer, as they lie in `memory`. */
export function readBuffer({ address, shape }: Buffer, memory: MemoryObject[], bigEndian = false): Value {
  const bytes = memory.find((object) => object.address === address)?.bytes ?? [];
  return fromBytes(bytes, shape, { bigEndian, choices: new Choices() });
}
