// Edge, random, poison and undef inputs for any function.

import { type Body, Flag, type Global, type Module, Op, TypeKind } from "@dagfold/ir";
import { hash, Random } from "./choices.ts";
import { interestingBits } from "./edge_values.ts";
import type { Interpreter } from "./interpreter.ts";
import type { ExternalCall, Inputs } from "./machine.ts";
import type { MemoryObject } from "./memory.ts";
import { buildValue, type Shape } from "./shape.ts";
import { type Lane, lanesOf, type Value } from "./values.ts";

const objectSize = 192;
/** Where in its object a pointer argument points. */
const objectOffset = 64n;

/** Answers as a function of the call and the seed, and overwrites what its pointer arguments point at if it may. */
function externalCalls(module: Module): (call: ExternalCall, seed: number) => Value {
  const limitsMemory = (global: Global) => {
    const attributes = module.functionAttributes(global);
    return /read(only|none)|mem/.test([attributes.function, attributes.parameters].join());
  };
  const limits = new Map<string, boolean>();
  return ({ callee, arguments: values, result, flags, machine }, seed) => {
    const isLimited = limits.get(callee) ?? limitsMemory(module.globalNamed(callee) as Global);
    limits.set(callee, isLimited);
    if (isLimited && result.kind === TypeKind.Void) return [];
    const writes = (flags & Flag.WritesMemory) !== 0;
    const lanes = lanesOf(values);
    const random = new Random(seed ^ hash(`${callee} ${writes ? machine.events.length : lanes.join()}`));
    // A refined argument could change the answer, or the bytes written.
    if (lanes.some((lane) => typeof lane !== "bigint")) machine.choices.inexact = true;
    for (const pointer of writes && !isLimited ? lanes : []) {
      const object = typeof pointer === "bigint" && machine.memory.objectAt(pointer, 2);
      if (object && !object.readOnly) machine.memory.write(pointer as bigint, [random.bits(8), random.bits(8)]);
    }
    return buildValue(result, (scalar) => interestingBits(scalar, random));
  };
}

/** The integer and float constants in the function, by width. Inputs near them reach both sides of its compares. */
function constantsOf(body: Body): Map<number, bigint[]> {
  const constants = new Map<number, bigint[]>();
  for (let node = 1; node < body.nodeCount; node++) {
    if (body.op(node) !== Op.Int && body.op(node) !== Op.Float) continue;
    const bits = body.module.types.bits(body.type(node));
    constants.set(bits, [...(constants.get(bits) ?? []), body.bits(node)]);
  }
  return constants;
}

/** The `range` attribute among `attributes`, as its least value and its size. */
function rangeOf(attributes: readonly string[], bits: number): { least: bigint; size: bigint } | undefined {
  const [, lower, upper] = /range\(i\d+ (-?\d+), (-?\d+)\)/.exec(attributes.join()) ?? [];
  const size = lower ? BigInt.asUintN(bits, BigInt(upper) - BigInt(lower)) : 0n;
  return size > 0n ? { least: BigInt(lower), size } : undefined;
}

/**
 * Gives one input after another. Pointers lead in turn into small objects, which catch an access out of bounds, and
 * into one huge object, where any index can be tried.
 */
export function inputSource(interpreter: Interpreter, random: Random): () => Inputs {
  const { module, definition } = interpreter.body;
  const shapes = interpreter.parameterShapes();
  const { parameters } = module.functionAttributes(definition.global);
  const constants = constantsOf(interpreter.body);
  const answer = externalCalls(module);
  const mayAlias = !parameters.flat().includes("noalias");
  const pointerBits = shapes.find((shape) => shape.isPointer)?.bits ?? 64;
  const firstObject = pointerBits > 32 ? 0x5a3_3a5c_7e00n : 0x3a5c_7e00n;

  return () => {
    const hasSpecials = random.below(3) === 0;
    const isSmall = random.below(4) === 0;
    const isHuge = random.below(2) === 0;
    const special = (odds: number): Lane | undefined =>
      hasSpecials && random.below(odds) === 0 ? random.pick(["poison", "undef"] as const) : undefined;
    const contents = random.below(2 ** 31);
    const byteAt = (address: bigint): Lane => {
      const byte = new Random(contents ^ Number(address % 0x7fff_ffffn)).below(512);
      if (hasSpecials && byte >= 500) return byte & 1 ? "poison" : "undef";
      return BigInt(byte < 256 ? byte : byte & 1 ? 0 : 255);
    };
    const starts: bigint[] = [];
    const pointer = (): bigint => {
      if (random.below(24) === 0) return 0n;
      if (mayAlias && starts.length > 0 && random.below(2) === 0) {
        return random.pick(starts) + objectOffset + random.pick([0n, 0n, 1n, 4n, 8n, 16n]);
      }
      starts.push(firstObject + BigInt(starts.length) * 0x13_5700n);
      return starts[starts.length - 1] + objectOffset;
    };
    const drawn = new Map(constants);
    const number = (scalar: Shape, attributes: string[]): bigint => {
      const { bits } = scalar;
      const related = drawn.get(bits) ?? [];
      const value = isSmall && !scalar.float ? BigInt(random.below(5)) : interestingBits(scalar, random, related);
      drawn.set(bits, [...related, value]);
      const range = rangeOf(attributes, bits);
      return BigInt.asUintN(bits, range && random.below(8) > 0 ? range.least + (value % range.size) : value);
    };
    const values = shapes.map((shape, index) =>
      buildValue(shape, (scalar) => {
        const attributes = parameters[index] ?? [];
        const hole = attributes.includes("noundef") ? undefined : special(shape.count > 0 ? 6 : 3);
        return hole ?? (scalar.isPointer ? pointer() : number(scalar, attributes));
      }),
    );
    const common = { arguments: values, externalCall: (call: ExternalCall) => answer(call, contents) };
    if (isHuge) {
      const [start, end] = [0x1000n, 1n << BigInt(pointerBits - 1)];
      const otherMemory = (address: bigint) => (address >= start && address < end ? byteAt(address) : undefined);
      return { ...common, otherMemory, otherBounds: [start, end] };
    }
    const object = (address: bigint): MemoryObject => ({
      address,
      bytes: Array.from({ length: objectSize }, (_, index) => byteAt(address + BigInt(index))),
    });
    return { ...common, memory: starts.map(object) };
  };
}
