// Loads, stores and their masked forms.

import { Flag, Op } from "@dagfold/ir";
import type { Machine } from "./machine.ts";
import { formatAddress, fromBytes, storeSize, toBytes } from "./memory.ts";
import type { Operation, OperationSpec } from "./operations.ts";
import type { Shape } from "./shape.ts";
import { definedBits, type Lane, pinLane, undefinedBehavior, unsupported, type Value } from "./values.ts";

export function accessedAddress(pointer: Value, alignment: number, machine: Machine): bigint {
  const address = definedBits(pointer as Lane, "the address", machine.choices);
  if (address % BigInt(alignment) !== 0n) {
    undefinedBehavior(`the address ${formatAddress(address)} is not aligned to ${alignment} bytes`);
  }
  return address;
}

/** The work of splitting a value into bytes, or of joining them. Each byte shifts a whole lane. */
function conversionWork(shape: Shape): number {
  return storeSize(shape) * (4 + shape.bits / 64);
}

function load(address: bigint, shape: Shape, machine: Machine): Value {
  machine.budget.work(conversionWork(shape));
  return fromBytes(machine.memory.read(address, storeSize(shape)), shape, machine);
}

function store(address: bigint, value: Value, shape: Shape, machine: Machine): void {
  machine.budget.work(conversionWork(shape));
  machine.expose(value, shape);
  machine.memory.write(address, toBytes(value, shape, machine));
}

function plainAccess({ op, flags, operands: shapes, result }: OperationSpec, alignment: number): Operation<Machine> {
  const shape = op === Op.Load ? result : shapes[0];
  return (operands, machine) => {
    const address = accessedAddress(operands[operands.length - 1], alignment || shape.alignment, machine);
    if (flags & Flag.Volatile) {
      for (const [index, operand] of operands.entries()) machine.expose(operand, shapes[index]);
      const name = op === Op.Load ? "volatile load" : "volatile store";
      machine.record({ name, arguments: operands, shapes }, { seesMemory: false });
    }
    if (op === Op.Load) return load(address, shape, machine);
    store(address, operands[0], shape, machine);
    return [];
  };
}

/** Only the lanes that the mask enables are touched. A scatter writes them from first to last. */
function maskedAccess({ op, operands: shapes, result }: OperationSpec, alignment: number): Operation<Machine> {
  const reads = op === Op.MaskedLoad || op === Op.MaskedGather;
  const [element] = (reads ? result : shapes[0]).parts;
  if (element.bits % 8 !== 0) unsupported(`a masked access of ${element.text} lanes`);
  return (operands, machine) => {
    const [pointer, mask, data] = reads ? operands : [operands[1], operands[2], operands[0]];
    let firstAddress: bigint | undefined;
    const lanes = (data as Lane[]).map((lane, index) => {
      const enabled = pinLane((mask as Lane[])[index], 1, machine.choices);
      if (enabled === "poison") undefinedBehavior(`lane ${index} of the mask is poison`);
      if (enabled === 0n) return lane;
      const address = Array.isArray(pointer)
        ? accessedAddress(pointer[index], alignment || 1, machine)
        : accessedAddress(pointer, alignment || 1, machine) + BigInt(index * storeSize(element));
      // The lanes behind one pointer belong to one object, and so does all between them.
      firstAddress ??= address;
      const span = Number(address - firstAddress) + storeSize(element);
      if (!Array.isArray(pointer) && address > firstAddress) machine.memory.read(firstAddress, span);
      if (reads) return load(address, element, machine);
      store(address, lane, element, machine);
      return lane;
    });
    return reads ? lanes : [];
  };
}

export function compileAccess(spec: OperationSpec, alignment: number): Operation<Machine> {
  return spec.op === Op.Load || spec.op === Op.Store ? plainAccess(spec, alignment) : maskedAccess(spec, alignment);
}
