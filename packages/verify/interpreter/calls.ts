// Calls of functions that have no body in the module.

import { Flag } from "@dagfold/ir";
import { accessedAddress } from "./accesses.ts";
import type { Machine } from "./machine.ts";
import type { OperationSpec } from "./operations.ts";
import { buildValue, type Shape } from "./shape.ts";
import { applyToLanes, definedBits, type Lane, undefinedBehavior, unsupported, type Value } from "./values.ts";

const hints = /^llvm\.(donothing|sideeffect|prefetch|experimental\.noalias\.scope\.decl|dbg)(\.|$)/;
const longestCopy = 2n ** 24n;

function copyOrFill(kind: string, [destination, source, length]: Value[], machine: Machine): void {
  const { memory, choices } = machine;
  const size = definedBits(length as Lane, "the length", choices);
  if (size === 0n) return;
  if (size > longestCopy) unsupported(`a ${kind} of ${size} bytes`);
  const to = accessedAddress(destination, 1, machine);
  if (kind === "memset") {
    machine.budget.work(Number(size));
    memory.write(to, new Array<Lane>(Number(size)).fill(source as Lane));
    return;
  }
  const from = accessedAddress(source, 1, machine);
  if (kind === "memcpy" && from !== to && from < to + size && to < from + size) {
    undefinedBehavior("the source and the destination of memcpy overlap");
  }
  memory.write(to, memory.read(from, Number(size)));
}

/** An x86 shift of all lanes by the low 64 bits of a vector. */
function shiftAll(kind: string, [vector, count]: Lane[][], { bits }: Shape, { choices }: Machine): Value {
  const parts = count.slice(0, 64 / bits);
  const shift = ([value, ...digits]: bigint[]): bigint => {
    const wanted = digits.reduceRight((high, digit) => (high << BigInt(bits)) | digit, 0n);
    const amount = wanted > bits ? BigInt(bits) : wanted;
    if (kind === "psrl") return value >> amount;
    return BigInt.asUintN(bits, kind === "psll" ? value << amount : BigInt.asIntN(bits, value) >> amount);
  };
  return vector.map((lane) => applyToLanes(shift, [lane, ...parts], new Array(parts.length + 1).fill(bits), choices));
}

function callIntrinsic(name: string, values: Value[], machine: Machine): Value {
  const kind = name.split(".")[1];
  switch (kind) {
    case "memcpy":
    case "memmove":
    case "memset":
      copyOrFill(kind, values, machine);
      return [];
    case "lifetime": {
      const pointer = values[values.length - 1];
      const object = typeof pointer === "bigint" ? machine.memory.objectAt(pointer, 0) : undefined;
      machine.budget.work(object?.bytes.length ?? 0);
      object?.bytes.fill("undef");
      return [];
    }
    case "expect":
    case "threadlocal":
      return values[0];
    default:
      return hints.test(name) ? [] : unsupported(`@${name}`);
  }
}

/** A call that could be deleted if its result were unused is no event. */
export function callUndefinedFunction(callee: string, values: Value[], spec: OperationSpec, machine: Machine): Value {
  const shift = /^llvm\.x86\.(?:sse2|avx2|avx512)\.(psll|psrl|psra)\.[wdq](\.\d+)?$/.exec(callee);
  if (shift && values.length === 2 && values.every(Array.isArray))
    return shiftAll(shift[1], values as Lane[][], spec.result, machine);
  if (callee.startsWith("llvm.")) return callIntrinsic(callee, values, machine);
  const { flags, result, operands: shapes } = spec;
  for (const [index, value] of values.entries()) machine.expose(value, shapes[index]);
  if (flags & (Flag.WritesMemory | Flag.MayNotContinue | Flag.Pinned)) {
    machine.record({ name: `@${callee}`, arguments: values, shapes }, { seesMemory: (flags & Flag.ReadsMemory) !== 0 });
  }
  const call = { callee, arguments: values, result, flags, machine };
  return machine.inputs.externalCall?.(call) ?? buildValue(result, () => 0n);
}
