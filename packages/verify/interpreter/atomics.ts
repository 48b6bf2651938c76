// `atomicrmw` and `cmpxchg`, as they run when no other thread does.
import { Flag, Op, opName } from "@dagfold/ir";
import { compileAccess } from "./accesses.ts";
import type { Machine } from "./machine.ts";
import { compileOperation, type Operation, type OperationSpec } from "./operations.ts";
import { unsupported } from "./values.ts";

const UPDATES: Record<string, Op> = {
  ...{ add: Op.Add, sub: Op.Sub, and: Op.And, or: Op.Or, xor: Op.Xor },
  ...{ max: Op.SMax, min: Op.SMin, umax: Op.UMax, umin: Op.UMin },
};

/** `text` is the instruction's, which alone names the update. */
export function compileAtomic(
  spec: OperationSpec,
  { text, alignment }: { text: string; alignment: number },
): Operation<Machine> {
  const { op, flags, operands: shapes } = spec;
  const [pointer, shape] = shapes;
  const plain = { ...spec, flags: 0, result: shape };
  const load = compileAccess({ ...plain, op: Op.Load, operands: [pointer] }, alignment);
  const store = compileAccess({ ...plain, op: Op.Store, operands: [shape, pointer] }, alignment);
  const word = /\b(?:atomicrmw|cmpxchg)\s+(?:volatile\s+)?(\w+)/.exec(text)?.[1] ?? "";
  const update = UPDATES[word] && compileOperation({ ...plain, op: UPDATES[word], operands: [shape, shape] });
  if (op === Op.AtomicRmw && !update && word !== "xchg") unsupported(`atomicrmw ${word}`);
  return (operands, machine) => {
    const [address, given, replacement] = operands;
    const { choices } = machine;
    if (flags & Flag.Volatile)
      machine.record({ name: `volatile ${opName(op)}`, arguments: operands, shapes }, { seesMemory: false });
    const old = load([address], machine);
    if (op === Op.AtomicRmw) {
      store([update ? update([old, given], machine) : given, address], machine);
      return old;
    }
    if (typeof old !== "bigint" || typeof given !== "bigint") unsupported("cmpxchg of undef or poison");
    // A weak exchange may fail for no reason.
    const succeeds = old === given && !(word === "weak" && choices.pick(2n, "undef") === 1n);
    if (succeeds) store([replacement, address], machine);
    return [old, BigInt(succeeds)];
  };
}
